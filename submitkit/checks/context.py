"""What a check is given: the referee, the command's budget, and the findings so far."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from submitkit.checks.decide import Status, status_of
from submitkit.checks.finding import Check, Finding
from submitkit.core.notes import Progress
from submitkit.core.results import Result
from submitkit.errors import KitError
from submitkit.referee.checker import Checker
from submitkit.referee.large_inputs import LargestInputs
from submitkit.referee.referee import Referee


class Budget(NamedTuple):
    """How far a command takes the two phases of generated inputs."""

    seed: int | None = 1  # With None, the run need not be repeatable, and may use every core.
    seconds: float = 1  # for the small inputs
    cases: float = math.inf  # the most small inputs
    overtime: float = 9  # for a solution so slow that those seconds hold only a few inputs
    shrinking: float = 2  # the most seconds for making a failure smaller
    generators: Sequence[Checker] = ()  # in the place of the problem's own checker
    takes_drafts: bool = True
    compares_large_answers: bool = False  # for as long as the reference keeps up
    tries_limits: bool = False  # The largest inputs run even where no answer is known.
    largest_seconds: float = math.inf  # for those, after which checks/screening.py steps in
    hunt_seconds: float = 0  # for the search for the slowest input


@dataclass
class Context:
    command: str
    referee: Referee
    budget: Budget
    progress: Progress
    findings: list[Finding] = field(default_factory=list)

    @cached_property
    def largest_inputs(self) -> LargestInputs:
        return LargestInputs(self.referee.checker)

    def counts(self, finding: Finding) -> bool:
        """Check whether a finding keeps this command from passing."""
        return status_of(self.command, finding) is not Status.PASSED

    @property
    def is_held_back(self) -> bool:
        return any(map(self.counts, self.findings))

    @property
    def sample_results(self) -> list[Result]:
        return [one.result for one in self.findings if one.check is Check.SAMPLES and one.result]

    @property
    def has_shown_defect(self) -> bool:
        """Check whether undefined behaviour holds the solution back already."""
        return any(one.result and one.result.defect and self.counts(one) for one in self.findings)

    @property
    def has_shown_draft_failure(self) -> bool:
        """Check whether `copy` has an input of a draft for the user to check already.

        One is enough to read about, and another would overwrite it.
        """
        has_failure = any(one.is_objection and not one.error for one in self.findings)
        return self.command == "copy" and self.referee.checker.is_draft and has_failure


def stored(finding: Finding, store: Callable[[], Path]) -> Iterator[Finding]:
    """Yield a failure once its input is stored. One that cannot be stored is still shown."""
    try:
        kept = store()
    except (KitError, OSError):
        yield finding
        raise
    yield replace(finding, kept=kept)

"""A finding: one thing that a check has learnt about a solution."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from submitkit.core.notes import Advice, Note, Reason
from submitkit.core.results import Defect, Result
from submitkit.errors import CompileError, KitError

if TYPE_CHECKING:
    from submitkit.checks.efficiency import Timing
    from submitkit.checks.growing import Sizes
    from submitkit.checks.slowest import Slowest
    from submitkit.checks.small import Searched
    from submitkit.referee.large_inputs import LargeInput
    from submitkit.referee.leaks import Leak
    from submitkit.referee.parts import Part

    Detail = (
        CompileError | Defect | Leak | Advice | Searched | Sizes | LargeInput | Slowest | Timing
    )


class Check(Enum):
    BUILD = auto()
    SAMPLES = auto()
    FIRST_FAILING_SAMPLE = auto()
    HASH_SEEDS = auto()
    LINT = auto()
    SAVED_FAILURES = auto()
    LEAKS = auto()
    SMALL_INPUTS = auto()
    GROWING_INPUTS = auto()
    EFFICIENCY = auto()
    UNCHANGED_SOURCE = auto()
    ENVIRONMENT = auto()


class Outcome(Enum):
    PASSED = auto()
    FAILED = auto()  # The judge would reject the solution, provided that the input is legal.
    UNSURE = auto()  # The kit cannot tell.
    SKIPPED = auto()  # Something went unchecked, which is not held against the solution.


@dataclass(frozen=True)
class Finding:
    check: Check
    outcome: Outcome
    result: Result | None = None  # the case, the run on it and its verdict
    note: Note | None = None
    error: KitError | OSError | None = None  # what has stopped the check
    kept: Path | None = None  # where a failing input is stored, unless it was a sample already
    detail: "Detail | None" = None
    part: "Part | None" = None  # the one test case of the input that fails

    @property
    def is_trusted(self) -> bool:
        """Check whether the finding rests on no input that the problem may rule out."""
        return self.result is None or self.result.case.is_trusted

    @property
    def is_fault(self) -> bool:
        """Check whether the finding proves the solution wrong."""
        return self.outcome is Outcome.FAILED and self.is_trusted

    @property
    def is_objection(self) -> bool:
        """Check whether the finding stands in the way of a plain pass."""
        return self.outcome in (Outcome.FAILED, Outcome.UNSURE)


def outcome_of(result: Result) -> Outcome:
    if result.passed:
        return Outcome.PASSED
    return Outcome.FAILED if result.failed else Outcome.UNSURE


def skipped(check: Check, reason: Reason, **facts: object) -> Finding:
    return Finding(check, Outcome.SKIPPED, note=Note(reason, facts))

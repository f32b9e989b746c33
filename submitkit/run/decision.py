"""What a command has seen of a solution, and whether that solution may go to the judge.

    a failure on a trusted input                        the solution is at fault     1
    no verdict on a trusted input                       the kit cannot tell          2
    far slower than the answer, if that is tested       the kit cannot tell          2
    a limit of time, memory or depth on a draft's       the kit cannot tell          2
    another failure on a draft's input                  it may go, with a "but"      0
    a reference, interpreter or disk that is broken     the kit cannot tell          2
    inputs that the kit's own checker cannot make       it may go, and is told so    0

A draft's input is often illegal, which makes a right solution crash or answer wrongly, and seldom
makes it slow.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from submitkit.problem.case import Judgement, gravest


class Failure(NamedTuple):
    where: str  # it goes on from "failed", as in "on largest-2"
    judgement: Judgement | None = None  # None for a fault that was read in the source
    kept: Path | None = None  # where its input is, unless that was a sample already
    is_earlier: bool = False  # an earlier command found its input
    advice: str = ""  # if it has no verdict

    @property
    def is_trusted(self) -> bool:
        return self.judgement is None or self.judgement.case.is_trusted

    @property
    def own_status(self) -> int:
        """If its input is taken to be legal."""
        return self.judgement.status if self.judgement else 1

    @property
    def status(self) -> int:
        if self.judgement is None or self.is_trusted:
            return self.own_status
        return 2 if self.judgement.run.is_over_a_limit else 0


@dataclass
class Seen:
    passed: list[str] = field(default_factory=list)
    ran: list[str] = field(default_factory=list)  # within the limits, with answers unchecked
    failures: list[Failure] = field(default_factory=list)
    broken: dict[str, str] = field(default_factory=dict)  # each check that an error has stopped
    unchecked: list[str] = field(default_factory=list)  # what there was no means to check
    has_time_limit: bool = True  # else only the kit's default has bounded the runs

    @property
    def status(self) -> int:
        """As `copy` exits. It copies only at 0."""
        return gravest(*(one.status for one in self.failures), 2 if self.broken else 0)

    @property
    def reason(self) -> Failure | None:
        """The first failure that accounts for the status."""
        return next((one for one in self.failures if one.status == self.status), None)

"""What the search learns from trying an input, and whom it asks."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from submitkit.core.results import Case, Result
from submitkit.search.inputs import Input


class Status(Enum):
    PASSED = auto()
    FAILED = auto()
    KILLED = auto()  # a failure that cost a process, so that more like it are slow to try
    TIMED_OUT = auto()  # likewise
    UNSURE = auto()  # the answers differ, and may both be right
    REFUSED = auto()  # the reference crashed
    UNANSWERED = auto()  # the reference ran out of time, so nothing is known


FAILURES = Status.FAILED, Status.KILLED, Status.TIMED_OUT


class Trial(NamedTuple):
    """A quick try. Its failure is only a suspicion."""

    input: Input
    expected: bytes | None
    status: Status
    complaint: str = ""  # about a reference that gave no answer


class Pace(Enum):
    IN_TURN = auto()  # the solution gets the inputs strictly one after another
    SPREAD = auto()  # on several cores
    HURRIED = auto()  # of inputs like one that timed out most never end: a short wait tells as much


class Tester(Protocol):
    @property
    def can_hurry(self) -> bool:
        """Whether it can guess at a timeout in far less than the limit."""

    def work_seconds(self) -> float:
        """A clock that counts what has been computed, and no wait for a busy machine."""

    def each(self, inputs: Sequence[Input], deadline: float, pace: Pace) -> Iterator[Trial]:
        """The trials in order, for as many as there is time. The first start at once."""

    def confirm(self, trial: Trial, case: Case) -> Result | Trial:
        """The judge's verdict: slow, but to be believed. A trial if the reference gives way."""

    def learn(self, false_alarm: Trial, result: Result) -> None:
        """Be more careful from now on."""

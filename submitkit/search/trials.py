"""What the search works with: inputs as choice sequences, and trials of them.

A generator's `rng` records each draw as a small integer, a choice, where 0 is the simplest outcome.
A choice sequence is a size and those choices. Any list of numbers replays, since a choice out of
range is clamped and a missing one is 0. So the search can list, vary and simplify inputs without
knowing anything of their format, though the checker may drop the input that results.
"""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from submitkit.core.results import Case, Result
from submitkit.search.choices import FLOAT_STEPS, MOST_DRAWS

MOST_REMEMBERED = 1_000_000  # inputs
NUMBER = re.compile(rb"-?\d+")


class Request(NamedTuple):
    sequence: Sequence[int | None]  # None is drawn anew
    is_random: bool  # past the sequence's end draw at random, or else give zeros
    cap: int = MOST_DRAWS  # give up after this many draws


class Input(NamedTuple):
    text: bytes | None  # None if the generator gave up, or if it is illegal
    sequence: list[int]
    bounds: list[int]  # for each choice, how many there were to choose from
    is_illegal: bool = False

    @property
    def size(self) -> int:
        return self.sequence[0]

    @property
    def draws(self) -> int:
        return len(self.bounds)

    @property
    def is_cut_short(self) -> bool:
        return self.text is None and not self.is_illegal

    @property
    def highest(self) -> int:
        """Return the highest of its choices, but for those of floats."""
        return max(
            (c for c, bound in zip(self.sequence[1:], self.bounds) if bound != FLOAT_STEPS),
            default=0,
        )

    def weight(self) -> tuple[int, int, list[int], int]:
        """Rank an input by its draws, then its text (a number counts as one), then its choices."""
        return self.draws, len(NUMBER.sub(b"0", self.text or b"")), self.sequence[1:], self.size


class Generator(Protocol):
    """A maker of inputs. It works in the background between `send` and `receive`, to a deadline."""

    ceiling: float  # Its choices stay below this.

    def send(self, requests: list[Request], deadline: float) -> None: ...
    def receive(self) -> list[Input]: ...

    def without_records(self, given: bytes) -> Iterator[list[bytes]]:
        """Yield batches of the legal inputs that lack some of this one's items, if it can tell."""

    def case(self, given: bytes, expected: bytes | None) -> Case:
        """Return an input that it has made as a case, which says how far that can be trusted."""

    def why_illegal(self, case: Case) -> str:
        """Say why an input that it has made is not legal after all, or nothing. This is slow."""


class InputSet:
    """The hashes of some inputs. Past a million it forgets them, so that memory stays bounded."""

    def __init__(self) -> None:
        self._hashes: set[int] = set()

    def __contains__(self, given: bytes) -> bool:
        return hash(given) in self._hashes

    def add(self, given: bytes) -> bool:
        """Add an input, and return whether it is new."""
        if len(self._hashes) >= MOST_REMEMBERED:
            self._hashes.clear()
        before = len(self._hashes)
        self._hashes.add(hash(given))
        return len(self._hashes) > before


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
        """Check whether a timeout can be guessed at in far less than the limit."""

    def each(self, inputs: Sequence[Input], deadline: float, pace: Pace) -> Iterator[Trial]:
        """Yield the trials in order, for as many as there is time. The first start at once."""

    def promising(self, inputs: Sequence[Input]) -> list[tuple[Input, bool]]:
        """Return the inputs just tried that are worth changing, each with whether it is a gain."""

    def confirm(self, trial: Trial, case: Case) -> Result | Trial:
        """Return the judge's verdict, slow but sure; or a trial if the reference gives way."""

    def learn(self, false_alarm: Trial, result: Result) -> None:
        """Be more careful from now on."""

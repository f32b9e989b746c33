"""A case, a solution's run on it, and the judgement of that run."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple


class Verdict(Enum):
    AC = "accepted"
    WA = "wrong answer"
    PE = "presentation error"
    RE = "runtime error"
    TLE = "time limit exceeded"
    MLE = "memory limit exceeded"
    OLE = "output limit exceeded"


class Ruling(NamedTuple):
    verdict: Verdict
    cause: str = ""


ACCEPTED = Ruling(Verdict.AC)


class Case(NamedTuple):
    name: str
    input: bytes
    expected: bytes | None  # None where no answer is known


@dataclass(frozen=True)
class Run:
    answer: bytes  # as an .out would hold it: standard output, or a function's result as JSON
    returned: str | None  # the repr of a function's result
    prints: str  # the end of all else that it wrote
    seconds: float
    megabytes: float
    failure: Ruling | None  # what is wrong with the run, whatever answer was expected


@dataclass(frozen=True)
class Judgement:
    case: Case
    run: Run
    verdict: Verdict
    cause: str = ""

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.AC

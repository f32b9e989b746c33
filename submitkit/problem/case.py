"""A case, a solution's run on it, and the judgement of that run."""

import re
import signal
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import NamedTuple

FAILED = "failed.txt"


def is_failed_name(name: str) -> bool:
    """Whether it is failed.txt, or an earlier one that has made way for it."""
    return re.fullmatch(r"failed(-[0-9]+)?\.txt", name) is not None


class Verdict(Enum):
    AC = "accepted"
    WA = "wrong answer"
    PE = "presentation error"
    RE = "runtime error"
    TLE = "time limit exceeded"
    ILE = "idleness limit exceeded"  # the solution and the judge wait for each other
    MLE = "memory limit exceeded"
    OLE = "output limit exceeded"
    UNKNOWN = "no verdict"  # the kit cannot tell


class Ruling(NamedTuple):
    verdict: Verdict
    cause: str = ""


ACCEPTED = Ruling(Verdict.AC)


def killed_by(number: int) -> Ruling:
    return Ruling(Verdict.RE, f"killed by signal {number} ({signal.strsignal(number)})")


class Case(NamedTuple):
    name: str
    input: bytes
    expected: bytes | None  # None where no answer is known
    files: tuple[Path, Path] | None = None  # where the two are stored
    title: str = ""  # what kind of input it is, such as a path
    is_trusted: bool = True  # else it is a draft's guess, which the problem may not allow
    is_described: bool = False  # a `describe` has made it, and not a generator of the user's
    is_large: bool = False  # it is meant to try the limits

    @property
    def is_counterexample(self) -> bool:
        """If so, its answer is only as good as the reference that it came from."""
        return self.name.startswith("stress-") or is_failed_name(self.name)


class Frame(NamedTuple):
    line: int  # 0 if it is not known
    function: str

    @property
    def place(self) -> str:
        return "the top level" if self.function == "<module>" else self.function


class Crash(NamedTuple):
    """An exception that nothing caught."""

    kind: str  # the name of the built-in class that it is, or comes from
    module: str  # that could not be imported
    lines: list[int]  # of the solution, in its traceback
    is_in_thread: bool  # which leaves the exit status at 0
    # From 3.12 on, recursion through C, as in lru_cache, has a fixed limit. Windows's is lower.
    is_cut_early: bool


class Transcript(NamedTuple):
    lines: int
    last: list[bytes]  # each after the name of who said it


class Overhead(NamedTuple):
    """What a run is known to cost on the judge, beyond what it has cost here."""

    input_calls: int = 0
    seconds: float = 0  # for those calls
    megabytes: float = 0  # for a larger interpreter


@dataclass(frozen=True)
class Run:
    answer: bytes  # as an .out would hold it: standard output, or a function's result as JSON
    returned: str | None  # the repr of a function's result
    prints: str  # the end of all else that it wrote
    seconds: float
    megabytes: float
    failure: Ruling | None  # what is wrong with the run, whatever answer was expected
    has_read: bool  # any of its input
    stack: list[Frame]  # where it was when time ran out, the innermost first
    crash: Crash | None
    overhead: Overhead
    call_seconds: float = 0  # of the processor, in a function's call alone
    is_near_miss: bool = False  # it passed the time limit, but ended in the overtime that it had
    dialogue: Transcript | None = None

    @property
    def judges_seconds(self) -> float:
        return self.seconds + self.overhead.seconds

    @property
    def is_too_deep(self) -> bool:
        """Whether it ran out of Python's frames, or of the system's stack."""
        if self.crash and self.crash.kind == "RecursionError":
            return True
        return self.failure == killed_by(signal.SIGSEGV)

    @property
    def is_over_a_limit(self) -> bool:
        """Of time, memory or depth."""
        verdict = self.failure and self.failure.verdict
        return verdict in (Verdict.TLE, Verdict.MLE) or self.is_too_deep

    @property
    def fault(self) -> Ruling | None:
        """Its failure; or a thread's crash, which matters unless the answer is right."""
        return self.failure or (
            Ruling(Verdict.RE, "a thread crashed")
            if self.crash and self.crash.is_in_thread
            else None
        )


@dataclass(frozen=True)
class Judgement:
    case: Case
    run: Run
    verdict: Verdict
    cause: str = ""
    is_compared: bool = True  # else only the limits were tried

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.AC

    @property
    def status(self) -> int:
        """As a command would exit."""
        return {Verdict.AC: 0, Verdict.UNKNOWN: 2}.get(self.verdict, 1)


def gravest(*statuses: int) -> int:
    """Of one solution's exit statuses. A fault that is known outranks what cannot be told."""
    return 1 if 1 in statuses else max(statuses, default=0)

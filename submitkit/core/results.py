"""A case, a program's run on it, and the result of judging that run."""

import re
import signal
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from submitkit.core.notes import Note, Reason
from submitkit.translation import tr, translatable

FAILED = "failed.txt"


def is_failed_name(name: str) -> bool:
    """Check whether a name is failed.txt, or that of an earlier one which has made way for it."""
    return re.fullmatch(r"failed(-[0-9]+)?\.txt", name) is not None


class Verdict(Enum):
    AC = translatable("accepted")
    WA = translatable("wrong answer")
    PE = translatable("presentation error")
    RE = translatable("runtime error")
    TLE = translatable("time limit exceeded")
    CE = translatable("compile error")
    ILE = translatable("idleness limit exceeded")  # The solution and the judge wait for each other.
    MLE = translatable("memory limit exceeded")
    OLE = translatable("output limit exceeded")
    UNKNOWN = translatable("no verdict")  # The kit cannot tell.


class Diagnosis(NamedTuple):
    """A verdict and its cause. The cause is text if a run or a checker gives it."""

    verdict: Verdict
    cause: Note | str = ""


ACCEPTED = Diagnosis(Verdict.AC)
UNCONFIRMED = Note(Reason.DEFECT_UNCONFIRMED)


def killed_by(number: int) -> Diagnosis:
    cause = tr("killed by signal {number} ({name})", number=number, name=signal.strsignal(number))
    return Diagnosis(Verdict.RE, cause)


class Origin(Enum):
    """Where an input comes from."""

    GIVEN = auto()  # It is a sample, or the user has handed it over.
    GENERATOR = auto()  # A `generate`, a `largest` or a --generator has made it.
    DESCRIBE = auto()


class Case(NamedTuple):
    name: str
    input: bytes
    expected: bytes | None  # None where no answer is known
    files: tuple[Path, Path] | None = None  # where the two are stored
    title: str = ""  # what kind of input it is, such as a path
    origin: Origin = Origin.GIVEN
    is_trusted: bool = True  # Otherwise it is a draft's guess, which the problem may not allow.
    is_large: bool = False  # It is meant to try the limits.

    @property
    def is_counterexample(self) -> bool:
        """Check whether the kit saved this case, whose answer is then only a reference's word."""
        return self.name.startswith("stress-") or is_failed_name(self.name)


class Frame(NamedTuple):
    line: int  # 0 if it is not known
    function: str | None  # It is empty at the top level, and None if it is not known.


class Defect(NamedTuple):
    """Undefined behaviour that a checked build has found. The judge's may get away with it."""

    cause: str
    stack: Sequence[Frame]  # the innermost first
    fix: str = ""
    is_overflow: bool = False

    @property
    def line(self) -> int:
        return self.stack[0].line if self.stack else 0


class Crash(NamedTuple):
    """An exception that nothing caught, or a stack that overflowed."""

    kind: str = ""  # the name of the built-in class that it is, or comes from
    module: str = ""  # that could not be imported
    lines: Sequence[int] = ()  # of the solution, in its traceback
    is_in_thread: bool = False  # which leaves the exit status at 0
    is_too_deep: bool = False
    is_cut_early: bool = False  # A limit on depth came before the one that it had asked for.


class Transcript(NamedTuple):
    lines: int
    last: list[bytes]  # each after the name of who said it


class Overhead(NamedTuple):
    """What a run is known to cost on the judge, beyond what it has cost here."""

    calls: int = 0  # of a function that is slow there
    seconds: float = 0  # for those calls
    megabytes: float = 0  # for a larger interpreter, or for globals that are never touched

    def is_notable(self, time_limit: float) -> bool:
        """Check whether the calls take enough of the time limit to be worth a mention."""
        return self.seconds > 0.05 * time_limit


@dataclass(frozen=True)
class Run:
    answer: bytes  # as an .out would hold it: standard output, or a function's result as JSON
    prints: str  # the end of all else that it wrote
    seconds: float
    megabytes: float
    failure: Diagnosis | None  # what is wrong with the run, whatever answer was expected
    has_read: bool  # any of its input
    returned: str | None = None  # a function's result, as its own language would write it
    stack: Sequence[Frame] = ()  # where it was stopped or crashed, the innermost first
    crash: Crash | None = None
    overhead: Overhead = Overhead()
    call_seconds: float = 0  # of the processor, in a function's call alone
    is_near_miss: bool = False  # It passed the time limit, but ended in the overtime that it had.
    dialogue: Transcript | None = None

    @property
    def judges_seconds(self) -> float:
        return self.seconds + self.overhead.seconds

    @property
    def is_too_deep(self) -> bool:
        """Check whether the run passed its language's limit on depth, or the system's stack."""
        if self.crash and self.crash.is_too_deep:
            return True
        return self.failure == killed_by(signal.SIGSEGV)

    @property
    def is_over_a_limit(self) -> bool:
        """Check whether the run passed a limit of time, memory or depth."""
        verdict = self.failure and self.failure.verdict
        return verdict in (Verdict.TLE, Verdict.MLE) or self.is_too_deep

    @property
    def fault(self) -> Diagnosis | None:
        """Return its failure, or a thread's crash, which matters unless the answer is right."""
        return self.failure or (
            Diagnosis(Verdict.RE, tr("a thread crashed"))
            if self.crash and self.crash.is_in_thread
            else None
        )


@dataclass(frozen=True)
class Result:
    case: Case
    run: Run
    verdict: Verdict
    cause: Note | str = ""
    is_compared: bool = True  # Otherwise only the limits were tried.
    defect: Defect | None = None

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.AC

    @property
    def failed(self) -> bool:
        """Check whether the judge would reject this run. With no verdict, it has done neither."""
        return self.verdict not in (Verdict.AC, Verdict.UNKNOWN)

    @property
    def is_wrong_answer(self) -> bool:
        return self.is_compared and self.verdict in (Verdict.WA, Verdict.PE)

    @property
    def awaits_answer(self) -> bool:
        """Check whether it has run well, so that only a comparison is left to decide."""
        return self.passed or self.cause == UNCONFIRMED

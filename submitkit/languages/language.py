"""What the kit asks of a language. A source is read, and builds a Program (see program.py)."""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from submitkit.core.header import Header
from submitkit.core.notes import Advice, at_line
from submitkit.core.results import Case
from submitkit.core.style import Style
from submitkit.errors import KitError
from submitkit.judges.judge import Judge, VirtualMachine
from submitkit.judges.page import Signature, StatedLimit
from submitkit.translation import tr, translatable

if TYPE_CHECKING:
    from submitkit.languages.program import Program

SOURCE_MEGABYTES = 4
HELPER_STACK_MEGABYTES = 512  # for a reference or a generator
INVISIBLE_HINT = translatable(
    "code from a web page often has invisible characters; type that line again"
)


class Role(Enum):
    SOLUTION = auto()  # It is built and run as the judge would.
    REFERENCE = auto()  # It is given every chance to work.
    GENERATOR = auto()


class Task(NamedTuple):
    """What a program is built for."""

    role: Role
    judge: Judge
    style: Style
    header: Header
    seconds: float
    megabytes: float
    scratch: Path  # a folder for its temporary files
    interpreter: str | None = None  # the one that the user has named


class Limits(NamedTuple):
    """What a judge allows a language. Each is None where nothing gives it."""

    seconds: float | None
    megabytes: float | None
    memory_remark: str = ""  # why that is not what the header says


class Source(ABC):
    """A file that can serve as a reference or as a generator."""

    name: str  # as the user would type it
    text: str

    @abstractmethod
    def __init__(self, path: Path, role: Role) -> None: ...

    @abstractmethod
    def build(self, task: Task) -> "Program":
        """Raise a KitError if its tools are missing, or if a helper does not compile.

        A solution is not compiled before `Program.compile`.
        """

    @property
    @abstractmethod
    def defines_solution(self) -> bool:
        """Check whether it has a function that a judge could call."""

    @property
    def code(self) -> str:
        """Return text that is the same for two files which would run alike."""
        return self.text

    def why_unfit(self, case: Case, style: Style) -> str:
        """Say why no source in this language could be right on a case, or nothing."""
        return ""

    def is_copy_of(self, solution: "Solution") -> bool:
        return self.code == solution.code


class Solution(Source):
    """A file that can go to the judge too."""

    path: Path
    saved: bytes  # the file's own bytes
    header: str  # the text of its first docstring or comment
    remarks: str  # the text of all its comments
    parameters: list[str]  # of its `solution`
    how_to_flush: str  # It goes through `tr` when it is shown.
    needs_types = False  # Its starter must name the types of a function's parameters.

    @classmethod
    @abstractmethod
    def limits(cls, judge: Judge, header: Header, time: StatedLimit, memory: StatedLimit) -> Limits:
        """Return the header's limits, or else the page's with the judge's allowance added.

        Raise a KitError if the header asks for what the judge does not offer.
        """

    @classmethod
    @abstractmethod
    def starter(
        cls, header: str, judge: Judge, signature: Signature | None, template: "Solution | None"
    ) -> str:
        """Return the first text of a new solution."""

    @abstractmethod
    def is_starter(self, template: "Solution | None") -> bool:
        """Check whether all but its header is still as `starter` wrote it."""

    @abstractmethod
    def is_lone_function(self, has_input: bool) -> bool:
        """Check whether it can only be meant for a judge that calls `solution`."""

    @abstractmethod
    def has_loops(self, style: Style) -> bool:
        """Check whether it may take longer on a larger input than it takes to read that."""

    @property
    @abstractmethod
    def follows_hash_seed(self) -> bool:
        """Check whether the order of a set or a map may decide its answer."""

    @property
    @abstractmethod
    def may_be_random(self) -> bool: ...

    @property
    @abstractmethod
    def has_breakpoint(self) -> bool: ...

    @abstractmethod
    def reads_all_input(self, line: int) -> bool:
        """Check whether that line waits for the end of the input."""

    @abstractmethod
    def literal(self, value: bytes) -> bytes:
        """Write a JSON value as this language would."""

    def as_pasted(self) -> str:
        """Keep UTF-8 byte for byte. Anything else becomes UTF-8, which a judge receives."""
        with contextlib.suppress(UnicodeDecodeError):
            if b"\0" not in self.saved:
                return self.saved.decode()
        return self._in_utf8()

    def _in_utf8(self) -> str:
        return self.text


class Language(NamedTuple):
    name: str  # for --language
    endings: tuple[str, ...]  # The first is that of a new file.
    source: type[Source]  # It is a Solution if solutions may be written in this language.
    tab: str = ""  # its name on Programmers


def judges_limits(
    header: Header, time: StatedLimit, memory: StatedLimit, facts: VirtualMachine
) -> Limits:
    return Limits(
        header.seconds or time.allowed(facts.label, facts.time),
        header.megabytes or memory.allowed(facts.label, facts.memory),
    )


def too_long(text: str, judge: Judge) -> Iterator[Advice]:
    size = len(text.encode()) / 1024
    if judge.source_kilobytes and size > judge.source_kilobytes:
        message = translatable("the file has {size:,.0f} KB, and {judge} takes {most} KB")
        if not judge.is_source_size_sure:
            message = translatable(
                "the file has {size:,.0f} KB, and {judge} is said to take {most} KB"
            )
        what = tr(message, size=size, judge=judge.name, most=judge.source_kilobytes)
        yield at_line(1, what, tr("shorten it"), is_warning=not judge.is_source_size_sure)


def does_not_compile(name: str, said: Sequence[str]) -> KitError:
    """Return the error for a reference or a generator that its compiler refuses."""
    return KitError("\n    ".join([tr("{file} does not compile:", file=name), *said]))


def with_plain_spaces(text: str) -> str:
    """Mend code that is copied from a blog, which has no-break spaces and some of no width."""
    return text.replace("\xa0", " ").replace("\u200b", "")

"""The facts about one judge. All of them are as reported, since no judge publishes a contract."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from submitkit.judges.page import Allowance, Page
from submitkit.translation import tr

if TYPE_CHECKING:
    from lxml.etree import _Element as Element


class Spacing(Enum):
    """The rule for which white space counts when answers are compared."""

    LINES = auto()  # All of it counts, except at the ends of lines.
    STRICT = auto()  # Even a second space at a line's end counts, but a line break equals a space.
    WORDS = auto()  # None of it counts.


class Interpreter(NamedTuple):
    version: tuple[int, int] | None = None  # the version of the language
    is_pypy: bool = False
    oldest: tuple[int, int] | None = None  # the oldest possible version, if `version` is not sure
    time: Allowance = Allowance()  # in seconds
    memory: Allowance = Allowance()  # in MB
    packages: tuple[str, ...] = ()  # third-party packages, by their import names
    input_seconds: float = 0  # the cost of one call of the built-in `input`, if that is much
    idle_megabytes: float = 0  # the memory in use before the first line runs, if that is much

    @property
    def name(self) -> str:
        version = ".".join(map(str, self.version or [3]))
        return f"PyPy {version}" if self.is_pypy else f"Python {version}"

    @property
    def label(self) -> str:
        """Return what a page calls it beside a limit of its own."""
        return "PyPy3" if self.is_pypy else "Python 3"


class Compiler(NamedTuple):
    """How a judge builds C++, besides its -O2."""

    standards: tuple[int, ...] = 17, 20, 23  # that can be chosen, the usual one first
    version: int = 0  # of GCC; 0 if it is not known
    is_clang: bool = False
    macros: tuple[str, ...] = ("ONLINE_JUDGE",)
    libraries: tuple[str, ...] = ()  # by the folders of their headers
    is_static: bool = False
    zeroes_locals: bool = False
    stack_megabytes: float = 0  # 0: it is not known; infinite: it grows to the memory limit
    counts_whole_globals: bool = False  # as memory, even the parts that are never touched
    write_seconds: float = 0  # the cost of one flush, if that is much

    @property
    def name(self) -> str:
        return f"GCC {self.version}" if self.version else tr("a newer compiler")


class VirtualMachine(NamedTuple):
    """How a judge runs Java or JavaScript."""

    version: int = 0  # 0 if it is not known
    label: str = ""  # what a page calls it beside a limit of its own
    stack_megabytes: float = 0  # 0 if it is not known
    is_stack_sure: bool = True
    time: Allowance = Allowance()  # in seconds
    memory: Allowance = Allowance()  # in MB
    idle_megabytes: float = 0  # what the judge records for a program that does nothing, if known
    write_seconds: float = 0  # the cost of one print, if that is much
    options: tuple[str, ...] = ()  # of its command line
    libraries: tuple[str, ...] = ()  # by the names that a source imports them by
    heap_megabytes: tuple[int, int] | None = None  # Java's first and largest, if not the limit
    takes_any_class: bool = False  # Otherwise Java's class must have the usual name.


@dataclass(frozen=True)
class Pages:
    """The addresses of a judge whose problems each have a number."""

    paths: str  # a regular expression, with a group for the id
    url: str  # a template, with {} for the id
    query: str = ""  # added to the URL in a request, with {} for the language


@dataclass(frozen=True)
class Judge:
    proper_name: str  # empty for a judge that the kit does not know
    prefix: str  # the start of a problem's name, before its id
    hosts: str  # a regular expression
    cpython: Interpreter
    pypy: Interpreter | None = None
    compiler: Compiler = Compiler()
    java: VirtualMachine = VirtualMachine(options=("-DONLINE_JUDGE=true",), takes_any_class=True)
    node: VirtualMachine = VirtualMachine()
    unpromised: tuple[str, ...] = ()  # packages that it has had, but may not have now
    digits: int = 4300  # the most digits in an int as text; 0 for no limit
    is_cap_sure: bool = True  # The limit in `digits` is known for certain.
    stack_megabytes: float = 0  # 0: this machine's; infinite: it grows to the memory limit
    has_first_run: bool = False  # It runs `python Main.py ONLINE_JUDGE` once, untimed, first.
    is_hacked: bool = False  # Rivals send inputs that are made to break one's solution.
    may_ignore_case: bool = False  # Each statement says whether `YES` equals `yes`.
    is_windows: bool = False
    source_kilobytes: int | None = None
    is_source_size_sure: bool = True
    spacing: Spacing = Spacing.LINES
    calls_solution: bool = False
    pages: Pages | None = None
    problem_urls: str = ""  # Without `pages`, this matches the URLs that `read_html` can read.
    # Both readers return None for anything that is not a problem page of this judge.
    read_html: Callable[["Element"], Page | None] = lambda _: None
    read_text: Callable[[str], Page | None] = lambda _: None

    @property
    def name(self) -> str:
        return self.proper_name or tr("the judge")

    def id_in_url(self, url: str) -> str | None:
        if self.pages is None:
            return None
        pattern = rf"(?:https?://)?(?:{self.hosts}){self.pages.paths}/?([?#].*)?"
        match = re.fullmatch(pattern, url, re.I | re.A)
        return match[1] if match else None

    def id_in_name(self, name: str) -> str | None:
        match = re.match(rf"{self.prefix.rstrip('_')}[_-]?([0-9]{{1,9}})(?![0-9])", name, re.I)
        return match[1] if match and self.pages else None

    def url_of(self, number: str) -> str:
        return self.pages.url.format(number) if self.pages and number else ""


UNKNOWN = Judge("", "", "", Interpreter(), Interpreter((3, 10), is_pypy=True), may_ignore_case=True)

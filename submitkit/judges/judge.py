"""The facts about one judge. All of them are as reported, since no judge publishes a contract."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from submitkit.judges.page import ANY_LANGUAGE, Page, StatedLimit

if TYPE_CHECKING:
    from lxml.etree import _Element as Element


class Spacing(Enum):
    """The rule for which white space counts when answers are compared."""

    LINES = auto()  # All of it counts, except at the ends of lines.
    STRICT = auto()  # Even a second space at a line's end counts, but a line break equals a space.
    WORDS = auto()  # None of it counts.


class Allowance(NamedTuple):
    """The extra time or memory that a judge gives a language, over the stated limit."""

    times: float = 1
    plus: float = 0

    def of(self, stated: float) -> float:
        return stated * self.times + self.plus

    def stated_in(self, allowed: float) -> float:
        return (allowed - self.plus) / self.times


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

    def seconds(self, limit: StatedLimit) -> float | None:
        return self._allowed(limit, self.time)

    def megabytes(self, limit: StatedLimit) -> float | None:
        return self._allowed(limit, self.memory)

    def _allowed(self, limit: StatedLimit, extra: Allowance) -> float | None:
        own = limit.by_language.get("PyPy3" if self.is_pypy else "Python 3")
        usual = limit.stated and round(extra.of(limit.stated), 6)
        return own or limit.by_language.get(ANY_LANGUAGE) or usual


@dataclass(frozen=True)
class Pages:
    """The addresses of a judge whose problems each have a number."""

    paths: str  # a regular expression, with a group for the id
    url: str  # a template, with {} for the id
    query: str = ""  # added to the URL in a request


@dataclass(frozen=True)
class Judge:
    name: str
    prefix: str  # the start of a problem's name, before its id
    hosts: str  # a regular expression
    cpython: Interpreter
    pypy: Interpreter | None = None
    unpromised: tuple[str, ...] = ()  # packages that it has had, but may not have now
    digits: int = 4300  # the most digits in an int as text; 0 for no limit
    is_cap_sure: bool = True  # The limit in `digits` is known for certain.
    stack_megabytes: float = 0  # 0: this machine's; infinite: it grows to the memory limit
    macros: tuple[str, ...] = ()  # what its C++ compiler defines besides ONLINE_JUDGE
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


UNKNOWN = Judge(
    "the judge", "", "", Interpreter(), Interpreter((3, 10), is_pypy=True), may_ignore_case=True
)

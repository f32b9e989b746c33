"""A checker's large inputs: the largest, made ahead and cached, and lesser worst cases."""

import contextlib
import sys
import time
from collections import deque
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from submitkit import describe
from submitkit.cache import Entry
from submitkit.core.results import Case, Origin
from submitkit.files import MB
from submitkit.process.worker import Stopped
from submitkit.referee.checker import Checker, timeout_for
from submitkit.referee.trust import dropped
from submitkit.search.stream import rising_sizes

MOST = 100  # inputs
KEPT, KEPT_MEGABYTES = 8, 200  # checkers, and of each one's inputs
FIRST_SIZE, STEP = 30, 10  # of the worst cases below the largest
HIGHEST_SIZE = 1_000_000  # A higher one would be nearly the largest that the kit makes.


class LargeInput(NamedTuple):
    case: Case
    kind: str  # by which a `describe` makes it at any size; nothing if it comes from `largest`
    size: int | None = None  # None for one of the largest
    is_cut: bool = False  # by the kit's limit


class Made(NamedTuple):
    """A largest input, as the worker sends it and the cache keeps it."""

    input: bytes
    title: str
    kind: str
    is_cut: bool


class Maker:
    """A worker that makes the next input while the last is in use."""

    def __init__(self, checker: Checker) -> None:
        self._checker, self._worker = checker, checker.spawn()
        self._ready: deque[Any] = deque()
        self._count, self._has_ended, self._is_busy = 0, False, False

    def begin(self, seconds: float = 0) -> None:
        """Start on one input, or on as many as can be begun within those seconds."""
        if not (self._is_busy or self._has_ended or len(self._ready) > 1):
            self._worker.send("largest", [*range(self._count, MOST + 1)], time.time() + seconds)
            self._is_busy = True

    def _finish(self) -> None:
        if self._is_busy:
            replies, self._is_busy = self._worker.receive(timeout_for("largest")), False
            self._ready += replies
            self._count += len(replies)
            self._has_ended = isinstance(replies[-1], Stopped | None) or self._count > MOST

    def __iter__(self) -> Iterator[Made]:
        """Yield the legal inputs, each once."""
        checker, seen = self._checker, set()
        for _ in range(MOST + 1):
            if not self._ready:
                self.begin()
                self._finish()
            reply = self._ready.popleft()
            if isinstance(reply, Stopped):
                raise checker.fault_of("largest", reply)
            if reply is None:
                return
            self.begin()
            made = Made(*reply)
            maker = "describe" if made.kind else "largest"
            if hash(made.input) not in seen and not dropped(checker, [made.input], maker):
                seen.add(hash(made.input))
                yield made
        raise checker.fault(f"{checker.name}: largest yields more than {MOST} inputs")


class LargestInputs:
    """The largest inputs of a checker. A failure ends `bench`, so the cache may hold only a few."""

    def __init__(self, checker: Checker) -> None:
        self._checker, self._entry = checker, _entry_of(checker)
        recalled: tuple[list[Any], bool] = (self._entry and self._entry.recall()) or ([], False)
        self._known, self._is_whole = recalled
        self._maker: Maker | None = None

    def start(self) -> None:
        if not self._is_whole:
            self._maker = self._maker or Maker(self._checker)

    def make_ahead(self, seconds: float) -> None:
        if self._maker:
            self._maker.begin(seconds)

    def __iter__(self) -> Iterator[LargeInput]:
        checker, number = self._checker, 0
        self.start()
        inputs = self._cached(self._entry) if self._entry else self._made()
        for number, made in enumerate(inputs, 1):
            checker.check_arguments("largest", made.input)
            case = _case(checker, f"largest-{number}", made.input, made.title, made.kind)
            yield LargeInput(case, made.kind, is_cut=made.is_cut)
        if not number:
            kind = " that legal allows" if "legal" in checker.functions else ""
            raise checker.fault(f"{checker.name}: largest yields no input{kind}")

    def _made(self) -> Iterator[Made]:
        self._maker = self._maker or Maker(self._checker)
        return iter(self._maker)

    def _cached(self, entry: Entry) -> Iterator[Made]:
        notes, room = list[Any](), KEPT_MEGABYTES * MB

        def remember(is_whole: bool) -> None:
            files = [str(entry.folder / str(index)) for index in range(len(notes))]
            entry.remember([notes, is_whole], files, KEPT)

        with contextlib.suppress(OSError):  # Another command may have cleared them away.
            for index, note in enumerate(self._known):
                made = Made((entry.folder / str(index)).read_bytes(), *note)
                room -= len(made.input)
                notes.append(note)
                yield made
            if self._is_whole:
                return
        for made in islice(self._made(), len(notes), None):
            room -= len(made.input)
            try:
                if room >= 0:
                    entry.put(str(len(notes)), made.input)
                    notes.append(made[1:])
                    remember(is_whole=False)
            except OSError:
                room = -1  # The rest are made again next time.
            yield made
        with contextlib.suppress(OSError):
            if room >= 0:
                remember(is_whole=True)


def _case(checker: Checker, name: str, given: bytes, title: str, kind: str) -> Case:
    origin, is_trusted = Origin.DESCRIBE if kind else Origin.GENERATOR, not checker.is_draft
    return Case(name, given, None, None, title, origin, is_trusted, is_large=True)


def _entry_of(checker: Checker) -> Entry | None:
    if not (checker.source and checker.source.is_self_contained):
        return None
    problem, own_code = checker.problem, sorted(Path(describe.__file__).parent.glob("*.py"))
    facts = problem.style.name, problem.judge.is_hacked, sys.version
    return Entry("largest", checker.text, *facts, *map(Path.read_bytes, own_code))


class WorstCases:
    """The worst cases of a `describe`, at any size below the largest."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker

    @cached_property
    def _outline(self) -> tuple[int, list[str]]:
        has_one = "describe" in self._checker.functions
        return self._checker.ask("outline", [None])[0] if has_one else (0, [])

    @property
    def top(self) -> int:
        """Return the highest size that the checker allows."""
        return self._outline[0]

    def case(self, kind: str, size: int) -> Case | None:
        """Make the case of that kind and size, unless the rules leave no room for it."""
        [given] = self._checker.ask("worst", [(kind, size)])
        if given is None or dropped(self._checker, [given], "describe"):
            return None
        return _case(self._checker, "mid-sized", given, f"{kind}, at size {size:,}", kind)

    def __iter__(self) -> Iterator[LargeInput]:
        """Yield every kind at each size that is well below the largest."""
        seen = set()
        for size in rising_sizes(FIRST_SIZE, min(self.top, HIGHEST_SIZE) // 2, STEP):
            for kind in self._outline[1]:
                if (case := self.case(kind, size)) and hash(case.input) not in seen:
                    seen.add(hash(case.input))
                    yield LargeInput(case, kind, size)

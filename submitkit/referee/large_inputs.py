"""A checker's large inputs: the largest, made ahead and cached, and lesser worst cases."""

import contextlib
import math
import sys
import time
from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from submitkit import describe
from submitkit.cache import Entry
from submitkit.core.results import Case, Origin
from submitkit.describe.mixes import Mix
from submitkit.describe.sizing import MOST_VALUES
from submitkit.describe.titles import case_title
from submitkit.files import MB
from submitkit.process.worker import Stopped
from submitkit.referee.checker import Checker, timeout_for
from submitkit.referee.trust import dropped
from submitkit.search.stream import rising_sizes
from submitkit.translation import language, tr

MID_SIZED = "mid-sized"
MOST = 100  # inputs
KEPT, KEPT_MEGABYTES = 8, 200  # checkers, and of each one's inputs
FIRST_SIZE, STEP = 30, 10  # of the worst cases below the largest
HIGHEST_SIZE = 1_000_000  # A higher one would be nearly the largest that the kit makes.


class Effort(NamedTuple):
    """What it has taken a `describe` to make an input."""

    values: int = 0
    seconds: float = 0


class LargeInput(NamedTuple):
    case: Case
    mix: Mix | None  # by which a `describe` makes it at any size; None if it comes from `largest`
    size: int | None = None  # None for one of the largest
    is_cut: bool = False  # by the kit's limit
    effort: Effort = Effort()


class Made(NamedTuple):
    """A large input, as the worker sends it and the cache keeps it."""

    input: bytes
    title: str
    mix: Sequence[Any] | None
    is_cut: bool

    def large(self, checker: Checker, name: str, size: int | None = None) -> LargeInput:
        mix = Mix(tuple(self.mix[0]), self.mix[1]) if self.mix else None
        origin, is_trusted = Origin.DESCRIBE if mix else Origin.GENERATOR, not checker.is_draft
        title = self.title
        if size and mix:
            title = case_title(mix.title) if mix.title else title
            title = tr("{title}, at size {size:,}", title=title, size=size)
        case = Case(name, self.input, None, None, title, origin, is_trusted, is_large=True)
        return LargeInput(case, mix, size, self.is_cut)


class Outline(NamedTuple):
    top: int  # the highest size that the checker allows
    named: list[Mix]
    choices: list[list[str]]  # the settings of each call


class Maker:
    """A worker that makes the next input while the last is in use."""

    def __init__(self, checker: Checker) -> None:
        self._checker, self._worker = checker, checker.spawn()
        self.close = self._worker.close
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
            maker = "describe" if made.mix else "largest"
            if hash(made.input) not in seen and not dropped(checker, [made.input], maker):
                seen.add(hash(made.input))
                yield made
        raise checker.fault(
            tr(
                "{checker}: `largest` yields more than {most} inputs",
                checker=checker.name,
                most=MOST,
            )
        )


class LargestInputs:
    """The largest inputs of a checker. A failure ends `bench`, so the cache may hold only a few."""

    def __init__(self, checker: Checker) -> None:
        self._checker, self._entry = checker, _entry_of(checker)
        recalled: tuple[list[Any], bool, bool] | None = (
            self._entry.recall() if self._entry else None
        )
        self._known, self._is_whole, was_stopped = recalled or ([], False, False)
        self.stopped_at = (
            len(self._known) if was_stopped else 0
        )  # where an earlier command has stopped
        self._notes: list[Any] = []  # on the inputs so far that are in the cache
        self._maker: Maker | None = None

    def start(self) -> None:
        if not self._is_whole:
            self._maker = self._maker or Maker(self._checker)

    def make_ahead(self, seconds: float) -> None:
        if self._maker and not self.stopped_at:
            self._maker.begin(seconds)

    def stop(self) -> None:
        """Make no more, as they take too long, and note that for the next command."""
        if self._maker:
            self._maker.close()
        if len(self._notes) > len(self._known):
            with contextlib.suppress(OSError):
                self._remember(was_stopped=True)

    def _remember(self, is_whole: bool = False, was_stopped: bool = False) -> None:
        assert self._entry
        files = [str(self._entry.folder / str(index)) for index in range(len(self._notes))]
        self._entry.remember([self._notes, is_whole, was_stopped], files, KEPT)

    def __iter__(self) -> Iterator[LargeInput]:
        checker, number = self._checker, 0
        self.start()
        inputs = self._cached(self._entry) if self._entry else self._made()
        for number, made in enumerate(inputs, 1):
            checker.check_arguments("largest", made.input)
            yield made.large(checker, f"largest-{number}")
        if not number:
            cause = tr("`largest` yields no input")
            if "legal" in checker.functions:
                cause = tr("`largest` yields no input that `legal` allows")
            raise checker.fault(f"{checker.name}: {cause}")

    def _made(self) -> Iterator[Made]:
        self._maker = self._maker or Maker(self._checker)
        return iter(self._maker)

    def _cached(self, entry: Entry) -> Iterator[Made]:
        notes, room = self._notes, KEPT_MEGABYTES * MB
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
                    self._remember()
            except OSError:
                room = -1  # The rest are made again next time.
            yield made
        with contextlib.suppress(OSError):
            if room >= 0:
                self._remember(is_whole=True)


def _entry_of(checker: Checker) -> Entry | None:
    if not (checker.source and checker.source.is_self_contained):
        return None
    problem, own_code = checker.problem, sorted(Path(describe.__file__).parent.glob("*.py"))
    facts = problem.style.name, problem.judge.is_hacked, sys.version, language()
    return Entry("largest", checker.text, *facts, *map(Path.read_bytes, own_code))


class WorstCases:
    """The mixes of a `describe`, at any size."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker

    @cached_property
    def outline(self) -> Outline:
        if "describe" not in self._checker.functions:
            return Outline(0, [], [])
        [(top, named, choices)] = self._checker.ask("outline", [None])
        return Outline(top, [Mix(*one) for one in named], choices)

    @property
    def top(self) -> int:
        return self.outline.top

    def made(
        self, mix: Mix, size: int | None, values: int = MOST_VALUES, name: str = MID_SIZED
    ) -> LargeInput | None:
        """Make a mix at that size, or else at full size, unless the rules leave no room for it."""
        [reply] = self._checker.ask("worst", [(tuple(mix), size or math.inf, values)])
        return self.if_legal(reply, size, name)

    def if_legal(self, reply: Any, size: int | None, name: str = MID_SIZED) -> LargeInput | None:
        """Return the input in a worker's reply to "worst"."""
        if reply is None:
            return None
        made, effort = Made(*reply[0]), Effort(*reply[1:])
        if dropped(self._checker, [made.input], "describe"):
            return None
        return made.large(self._checker, name, size)._replace(effort=effort)

    def case(self, mix: Mix, size: int) -> Case | None:
        large = self.made(mix, max(1, size))
        return large.case if large else None

    def __iter__(self) -> Iterator[LargeInput]:
        """Yield every named case at each size that is well below the largest."""
        seen = set()
        for size in rising_sizes(FIRST_SIZE, min(self.top, HIGHEST_SIZE) // 2, STEP):
            for mix in self.outline.named:
                if (large := self.made(mix, size)) and hash(large.case.input) not in seen:
                    seen.add(hash(large.case.input))
                    yield large

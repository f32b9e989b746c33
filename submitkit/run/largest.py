"""The inputs of `largest` and `describe`. They are made ahead of their use, and cached."""

import contextlib
import sys
import time
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from submitkit.files import MB
from submitkit.guest import describe
from submitkit.problem.case import Case
from submitkit.problem.source import Source, identifiers
from submitkit.process.worker import Stopped
from submitkit.run.cache import Entry
from submitkit.run.checker import Checker, patience_for
from submitkit.run.legality import dropped

MOST = 100  # inputs
KEPT, KEPT_MEGABYTES = 8, 200  # checkers, and of each one's inputs
# With these modules alone, and without these names, a checker can learn nothing from outside.
PURE_MODULES = """
    __future__ array bisect collections copy dataclasses decimal fractions functools heapq
    itertools json math operator random re string typing
"""
WAYS_OUT = {"open", "input", "eval", "exec", "getattr", "globals", "vars", "SystemRandom"}


class Heavy(NamedTuple):
    input: bytes
    title: str
    kind: str  # by which a `describe` makes it at any size; nothing if it comes from `largest`
    is_cut: bool  # by the kit's limit


class Maker:
    """A worker that makes the next input while the last is in use."""

    def __init__(self, checker: Checker) -> None:
        self._checker, self._worker = checker, checker.spawn()
        self._ready: deque[Any] = deque()
        self._count, self._has_ended, self.is_busy = 0, False, False

    def begin(self, seconds: float = 0) -> None:
        """It makes one input, or as many as it can start on within those seconds."""
        if not (self.is_busy or self._has_ended or len(self._ready) > 1):
            self._worker.send("largest", [*range(self._count, MOST + 1)], time.time() + seconds)
            self.is_busy = True

    def finish(self) -> None:
        if self.is_busy:
            replies, self.is_busy = self._worker.receive(patience_for("largest")), False
            self._ready += replies
            self._count += len(replies)
            self._has_ended = isinstance(replies[-1], Stopped | None) or self._count > MOST

    def __iter__(self) -> Iterator[Heavy]:
        """The legal ones, each once."""
        checker, seen = self._checker, set()
        for _ in range(MOST + 1):
            if not self._ready:
                self.begin()
                self.finish()
            reply = self._ready.popleft()
            if isinstance(reply, Stopped):
                raise checker.fault_of("largest", reply)
            if reply is None:
                return
            self.begin()
            made = Heavy(*reply)
            maker = "describe" if made.kind else "largest"
            if hash(made.input) not in seen and not dropped(checker, [made.input], maker):
                seen.add(hash(made.input))
                yield made
        raise checker.fault(f"{checker.name}: largest yields more than {MOST} inputs")


class Largest:
    """A failure ends `bench`, so the cache may hold only the first few."""

    def __init__(self, checker: Checker) -> None:
        self._checker, self._entry = checker, _entry_of(checker)
        recalled: tuple[list[Any], bool] = (self._entry and self._entry.recall()) or ([], False)
        self._known, self._is_whole = recalled
        self.maker = None if self._is_whole else Maker(checker)

    def __iter__(self) -> Iterator[tuple[Case, Heavy]]:
        checker, number = self._checker, 0
        made = self._cached(self._entry) if self._entry else self._made()
        for number, heavy in enumerate(made, 1):
            checker.check_arguments("largest", heavy.input)
            case = large_case(checker, f"largest-{number}", heavy.input, heavy.title)
            yield case._replace(is_described=bool(heavy.kind)), heavy
        if not number:
            kind = " that legal allows" if "legal" in checker.functions else ""
            raise checker.fault(f"{checker.name}: largest yields no input{kind}")

    def _made(self) -> Iterator[Heavy]:
        self.maker = self.maker or Maker(self._checker)
        return iter(self.maker)

    def _cached(self, entry: Entry) -> Iterator[Heavy]:
        notes, room = list[Any](), KEPT_MEGABYTES * MB

        def remember(is_whole: bool) -> None:
            files = [str(entry.folder / str(index)) for index in range(len(notes))]
            entry.remember([notes, is_whole], files, KEPT)

        with contextlib.suppress(OSError):  # another command may have cleared them away
            for index, note in enumerate(self._known):
                heavy = Heavy((entry.folder / str(index)).read_bytes(), *note)
                room -= len(heavy.input)
                notes.append(note)
                yield heavy
            if self._is_whole:
                return
        for heavy in islice(self._made(), len(notes), None):
            room -= len(heavy.input)
            try:
                if room >= 0:
                    entry.put(str(len(notes)), heavy.input)
                    notes.append(heavy[1:])
                    remember(is_whole=False)
            except OSError:
                room = -1  # the rest are made again next time
            yield heavy
        with contextlib.suppress(OSError):
            if room >= 0:
                remember(is_whole=True)


def large_case(checker: Checker, name: str, given: bytes, title: str) -> Case:
    return Case(name, given, None, title=title, is_trusted=not checker.is_draft, is_large=True)


def _entry_of(checker: Checker) -> Entry | None:
    if not (checker.source and _is_closed(checker.source)):
        return None
    problem, own_code = checker.problem, sorted(Path(describe.__file__).parent.glob("*.py"))
    facts = problem.style.name, problem.judge.is_hacked, sys.version
    return Entry("largest", checker.text, *facts, *map(Path.read_bytes, own_code))


def _is_closed(source: Source) -> bool:
    """Whether its text and the kit's own code alone decide what it makes."""
    names = identifiers([source.tree])
    is_pure = {name.partition(".")[0] for name in source.imports} <= set(PURE_MODULES.split())
    return is_pure and not names & WAYS_OUT and not any(name.startswith("__") for name in names)

"""The inputs of `largest` and `describe`. They take seconds to make, so they are cached."""

import contextlib
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from submitkit.files import MB
from submitkit.guest import describe
from submitkit.problem.case import Case
from submitkit.problem.source import Source, identifiers
from submitkit.run.cache import Entry
from submitkit.run.checker import Checker
from submitkit.run.legality import dropped, require_legal_samples

MOST = 100  # inputs
KEPT, KEPT_MEGABYTES = 8, 200  # checkers, and of each one's inputs
# With these modules alone, and without these names, a checker can learn nothing from outside.
PURE_MODULES = """
    __future__ array bisect collections copy dataclasses decimal fractions functools heapq
    itertools json math operator random re string typing
"""
WAYS_OUT = {"open", "input", "eval", "exec", "getattr", "globals", "vars", "SystemRandom"}


def largest(checker: Checker) -> Iterator[Case]:
    require_legal_samples(checker)
    inputs = _cached(checker) if checker.source and _is_closed(checker.source) else _made(checker)
    number = 0
    for number, (given, title) in enumerate(inputs, 1):
        checker.check_arguments("largest", given)
        yield Case(f"largest-{number}", given, None, title=title, is_trusted=not checker.is_draft)
    if not number:
        kind = " that legal allows" if "legal" in checker.functions else ""
        raise checker.fault(f"{checker.name}: largest yields no input{kind}")


def _is_closed(source: Source) -> bool:
    """Whether its text and the kit's own code alone decide what it makes."""
    names = identifiers([source.tree])
    is_pure = {name.partition(".")[0] for name in source.imports} <= set(PURE_MODULES.split())
    return is_pure and not names & WAYS_OUT and not any(name.startswith("__") for name in names)


def _cached(checker: Checker) -> Iterator[tuple[bytes, str]]:
    """A failure ends `bench`, so the cache may hold only the first few."""
    problem, own_code = checker.problem, sorted(Path(describe.__file__).parent.glob("*.py"))
    facts = problem.style.name, problem.judge.is_hacked, sys.version
    entry = Entry("largest", checker.text, *facts, *map(Path.read_bytes, own_code))
    known, is_whole = entry.recall() or ([], False)
    titles: list[str] = []
    room = KEPT_MEGABYTES * MB

    def remember(is_whole: bool) -> None:
        files = [str(entry.folder / str(index)) for index in range(len(titles))]
        entry.remember([titles, is_whole], files, KEPT)

    with contextlib.suppress(OSError):  # another command may have cleared them away
        for index, title in enumerate(known):
            given = (entry.folder / str(index)).read_bytes()
            room -= len(given)
            titles.append(title)
            yield given, title
        if is_whole:
            return
    for given, title in islice(_made(checker), len(titles), None):
        room -= len(given)
        try:
            if room >= 0:
                entry.put(str(len(titles)), given)
                titles.append(title)
                remember(is_whole=False)
        except OSError:
            room = -1  # the rest are made again next time
        yield given, title
    with contextlib.suppress(OSError):
        if room >= 0:
            remember(is_whole=True)


def _made(checker: Checker) -> Iterator[tuple[bytes, str]]:
    """The legal ones, each once, with its title."""
    seen = set()
    for index in range(MOST + 1):
        [made] = checker.ask("largest", [index])
        if made is None:
            return
        given, title, maker = made
        if hash(given) not in seen and not dropped(checker, [given], maker):
            seen.add(hash(given))
            yield given, title
    raise checker.fault(f"{checker.name}: largest yields more than {MOST} inputs")

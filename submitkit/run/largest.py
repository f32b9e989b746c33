"""The inputs of a checker's `largest`. They take seconds to make, so they are cached."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.problem.case import Case
from submitkit.run.cache import Entry
from submitkit.run.checker import Checker

MOST = 100  # inputs
KEPT, KEPT_MEGABYTES = 8, 200  # checkers, and of each one's inputs


def largest(checker: Checker) -> Iterator[Case]:
    checker.require_legal_samples()
    number = 0
    for number, (given, title) in enumerate(_cached(checker), 1):
        checker.check_arguments("largest", given)
        yield Case(f"largest-{number}", given, None, title=title)
    if not number:
        kind = " that legal allows" if "legal" in checker.functions else ""
        raise KitError(f"{checker.name}: largest yields no input{kind}")


def _cached(checker: Checker) -> Iterator[tuple[bytes, str]]:
    """A failure ends `bench`, so the cache may hold only the first few."""
    entry = Entry("largest", checker.path, checker.text, checker.problem.style.name, sys.version)
    titles, is_whole = entry.recall() or (list[str](), False)
    files = [entry.folder / str(number) for number in range(len(titles))]
    yield from zip(map(Path.read_bytes, files), list(titles))
    if is_whole:
        return
    room, sources = KEPT_MEGABYTES * MB, None
    for index, (given, title, sources) in enumerate(_made(checker)):
        room -= len(given)
        if index < len(titles):
            continue
        with contextlib.suppress(OSError):  # then it is made again next time
            if room >= 0 and index == len(files):
                files.append(entry.put(str(index), given))
                entry.remember([[*titles, title], False], [*sources, *map(str, files)], KEPT)
        titles.append(title)
        yield given, title
    if sources and len(files) == len(titles):
        with contextlib.suppress(OSError):
            entry.remember([titles, True], [*sources, *map(str, files)], KEPT)


def _made(checker: Checker) -> Iterator[tuple[bytes, str, list[str]]]:
    """The legal ones, each once, with its title and the files that it may depend on."""
    seen = set()
    for index in range(MOST + 1):
        [made] = checker.ask("largest", [index])
        if made is None:
            return
        if hash(made[0]) not in seen and not checker.refused(made[:1]):
            seen.add(hash(made[0]))
            yield made
    raise KitError(f"{checker.name}: largest yields more than {MOST} inputs")

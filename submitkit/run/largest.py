"""The inputs of a checker's `largest`. They take seconds to make, so they are cached."""

import contextlib
import sys
from collections.abc import Iterator

from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.problem.case import Case
from submitkit.run.cache import Entry
from submitkit.run.checker import Checker

MOST = 100  # inputs
KEPT, KEPT_MEGABYTES = 8, 200  # checkers, and of each one's inputs


def largest(checker: Checker) -> Iterator[Case]:
    """The legal ones, each once. A failure ends `bench`, so only the first few may be kept."""
    checker.require_legal_samples()
    entry = Entry("largest", checker.path, checker.text, checker.problem.style.name, sys.version)
    titles, is_whole = entry.recall() or ([], False)
    seen, size, sources = set[int](), 0, list[str]()

    def case(given: bytes, title: str) -> Case:
        checker.check_arguments("largest", given)
        seen.add(hash(given))
        return Case(f"largest-{len(seen)}", given, None, title=title)

    for number, title in enumerate(titles):
        yield case((entry.folder / str(number)).read_bytes(), title)
    for index in range(0 if is_whole else MOST + 1):
        [made] = checker.ask("largest", [index])
        is_new = made and hash(made[0]) not in seen and not checker.refused(made[:1])
        if is_new:
            given, title, sources = made
            size += len(given)
        with contextlib.suppress(OSError):  # then they are made again
            if is_new and size <= KEPT_MEGABYTES * MB and len(titles) == len(seen):
                entry.put(str(len(titles)), given)
                titles.append(title)
            if sources:
                entry.remember([titles, not made and len(titles) == len(seen)], sources, KEPT)
        if is_new:
            yield case(given, title)
        if not made:
            break
        if index == MOST:
            raise KitError(f"{checker.name}: largest yields more than {MOST} inputs")
    if not seen:
        kind = " that legal allows" if "legal" in checker.functions else ""
        raise KitError(f"{checker.name}: largest yields no input{kind}")

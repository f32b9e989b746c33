"""The worst cases of a `describe` at any size below the largest."""

from collections.abc import Iterator
from functools import cached_property

from submitkit.problem.case import Case
from submitkit.run.checker import Checker
from submitkit.run.largest import large_case
from submitkit.run.legality import dropped

FIRST_RUNG, STEP = 30, 10
HIGHEST_RUNG = 1_000_000  # a higher one would be nearly the largest that the kit makes


class Ladder:
    def __init__(self, checker: Checker) -> None:
        self._checker = checker

    @cached_property
    def _outline(self) -> tuple[int, list[str]]:
        has_one = "describe" in self._checker.functions
        return self._checker.ask("outline", [None])[0] if has_one else (0, [])

    @property
    def top(self) -> int:
        """The highest of the sizes."""
        return self._outline[0]

    def case(self, kind: str, size: int) -> Case | None:
        """None if the rules leave no room for it."""
        [given] = self._checker.ask("worst", [(kind, size)])
        if given is None or dropped(self._checker, [given], "describe"):
            return None
        case = large_case(self._checker, "mid-sized", given, f"{kind}, at size {size:,}")
        return case._replace(is_described=True)

    def __iter__(self) -> Iterator[tuple[Case, str, int]]:
        """Every case, with its kind and size, on each rung well below the largest inputs."""
        size, seen = FIRST_RUNG, set()
        while 2 * size <= min(self.top, HIGHEST_RUNG):
            for kind in self._outline[1]:
                if (case := self.case(kind, size)) and hash(case.input) not in seen:
                    seen.add(hash(case.input))
                    yield case, kind, size
            size *= STEP

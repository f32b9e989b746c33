"""What a description is made of, as a few small runs show. That decides its worst cases."""

from __future__ import annotations

import random
from collections import Counter
from typing import Any, Sequence

from submitkit.guest.describe.drawing import Drawing
from submitkit.guest.describe.loops import Loop, call_site

RANDOM, HIGHEST_SINGLES = "random", "random, with the highest numbers"
PATH, STAR, WIDEST = "a path", "a star", "the widest ranges"
HIGHEST, LOWEST, BOTH_ENDS = "all highest", "all lowest", "both ends"
RISING, FALLING, COLLIDING, MANY = "rising", "falling", "keys that collide", "many test cases"
RUNS, SIZE = 12, 5
ENOUGH = 20_000  # values, after which a run has nothing more to show
FEW, MOST_KINDS = 6, 12  # options of one call that each get an input, and of all calls together


class Enough(BaseException):
    """The survey has seen what it needs."""


class Traced(int):
    """A number that remembers which call gave it, even with something added or taken away."""

    site: int
    survey: Survey

    def __add__(self, other: Any) -> Any:
        total = int(self) + other
        return self.survey.traced(total, self.site) if type(total) is int else total

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __mul__(self, other: Any) -> Any:
        self.survey.factors.add(self.site)
        return int(self) * other

    def __rfloordiv__(self, other: Any) -> Any:
        self.survey.factors.add(self.site)
        self.survey.areas[self.site] = max(other, self.survey.areas.get(self.site, 0))
        return other // int(self)

    __radd__, __rmul__ = __add__, __mul__


class Survey(Drawing):
    """Calls are known by their sites."""

    def __init__(self) -> None:
        super().__init__(random.Random(1), SIZE)
        self.runs = self.spent = 0
        self.loops: list[int | None] = []  # the size that counts each open loop
        self.found: set[str] = set()
        self.kinds: Counter[str] = Counter()  # in how many runs each option was offered
        self.offered: set[str] = set()
        self.sizes: dict[int, None] = {}
        self.parts: set[int] = set()  # the sizes that lie within another
        self.floors: set[int] = set()  # those from which another starts
        self.counts: set[int] = set()  # the numbers that count something
        self.bounds: set[int] = set()  # those that bound other numbers
        self.factors: set[int] = set()  # the numbers that a bound may be divided by
        self.areas: dict[int, int] = {}  # what each of them divides, as h does in 10**6 // h
        self.starts: set[int] = set()  # those from which a range starts, as r does from l
        self.ends: set[int] = set()
        self.outer: set[int] = set()  # the sizes that count a loop with sizes in it
        self.cases: set[int] = set()  # those of them whose turns state their sizes
        self.fitting: dict[int, int] = {}  # how many turns a total allows at their largest

    def begin(self) -> None:
        self.runs, self.loops, self.offered = self.runs + 1, [], set()

    def traced(self, value: int, site: int) -> Traced:
        number = Traced(value)
        number.site, number.survey = site, self
        return number

    def size(self, low: int, high: int, total: int | None = None, is_stated: bool = False) -> int:
        site = call_site()
        self.sizes[site] = None
        self._bound(high)
        if is_stated and isinstance(high, Traced) and high.site in self.sizes:
            self.parts.add(site)
        if isinstance(low, Traced) and low.site in self.sizes:
            self.floors.add(low.site)
        for outer in self.loops:
            if outer is not None and outer not in self.bounds and low < high:
                self.outer.add(outer)
                self.cases.update([outer] * is_stated)
                if total is not None:
                    fitting = max(1, total // max(1, high))
                    self.fitting[outer] = min(self.fitting.get(outer, fitting), fitting)
        return self.traced(super().size(int(low), int(high)), site)

    def number(self, low: int, high: int) -> int:
        self.spend(1)
        self._bound(high)
        self.found.add("numbers" if self.loops else "singles")
        if isinstance(low, Traced) and low.site not in self.sizes:
            self.starts.add(low.site)
            self.ends.add(call_site())
        return self.traced(super().number(int(low), int(high)), call_site())

    def numbers(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        self.spend(count)
        self._bound(high)
        self.found.update(["order"] if distinct else ["numbers", "keys"])
        return super().numbers(count, low, high, distinct)

    def option(self, options: Sequence[Any]) -> Any:
        self._offer(options, 1, bool(self.loops))
        return super().option(options)

    def options(self, count: int, options: Sequence[Any]) -> list[Any]:
        self._offer(options, count, True)
        return super().options(count, options)

    def _offer(self, options: Sequence[Any], count: int, is_in_list: bool) -> None:
        self.spend(count)
        if len(options) > FEW:
            self.found.add("numbers" if is_in_list else "singles")
        elif len(options) > 1:
            self.found.add("order" if is_in_list else "singles")
            self.kinds.update([one for one in map(str, options) if one not in self.offered])
            self.offered.update(map(str, options))

    def begin_graph(self, vertices: int, edges: int) -> None:
        self.found.add("graph")
        self.spend(edges)
        self._bound(vertices)

    def _bound(self, high: int) -> None:
        """What bounds other numbers, as a count of vertices does, is no count of test cases."""
        if isinstance(high, Traced):
            self.bounds.add(high.site)
            self.outer.discard(high.site)

    def spend(self, count: int) -> None:
        self.counts.update([count.site] if isinstance(count, Traced) else [])
        self.spent += count
        if self.spent > ENOUGH:
            raise Enough

    def enter(self, loop: Loop) -> None:
        self.loops.append(loop.count.site if isinstance(loop.count, Traced) else None)
        self.spend(loop.count)

    def leave(self) -> None:
        del self.loops[-1:]

    def is_part(self, site: int) -> bool:
        """Whether a size lies within another, as the width of a window does."""
        return site in self.parts or site in self.floors - self.counts - self.bounds - self.factors

    def is_bound(self, site: int) -> bool:
        """Whether a size is below its highest in the other cases."""
        return self.is_part(site) or site in self.areas.keys() - self.outer

    def titles(self, is_hacked: bool) -> list[str]:
        """The likeliest to break a solution come first."""
        found = self.found
        has_graph, has_numbers = "graph" in found, "numbers" in found
        has_order = has_numbers or "order" in found
        # An option that few runs offer was drawn itself, as a name from an earlier list is.
        kinds = [kind for kind, runs in self.kinds.items() if 2 * runs >= self.runs]
        titles = {
            RANDOM: True,
            PATH: has_graph,
            STAR: has_graph,
            HIGHEST_SINGLES: "singles" in found or any(map(self.is_bound, self.sizes)),
            WIDEST: bool(self.starts),
            HIGHEST: has_numbers,
            LOWEST: has_numbers,
            **{f"only {kind}": True for kind in kinds[:MOST_KINDS]},
            RISING: has_order,
            FALLING: has_order,
            BOTH_ENDS: has_order or ("singles" in found and not has_graph),
            COLLIDING: is_hacked and "keys" in found,
            MANY: bool(self.outer),
        }
        return [title for title, applies in titles.items() if applies]

"""What a description is made of, as a few small runs show. That decides its worst cases."""

from __future__ import annotations

import random
from collections import Counter
from typing import Any, Sequence

from submitkit.guest.describe import cases
from submitkit.guest.describe.drawing import Builder, Drawing, Loop, call_site, size_site

RUNS, SIZE = 12, 5
ENOUGH = 20_000  # values, after which a run has nothing more to show
MOST_KINDS, MOST_MOTIFS = 12, 27  # that get an input each
WIDE, LONG = 5, 30  # the least side of a grid and the least length of a word that hold a motif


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
        self.loops: list[int] = []  # the count of each open loop
        self.found: set[str] = set()
        self.kinds: Counter[str] = Counter()  # in how many runs each option was offered
        self.offered: set[str] = set()
        self.motifs: dict[str, object] = {}  # by title
        self.built: dict[str, None] = {}  # the titles of the builders' cases
        self.sizes: dict[int, int] = {}  # the highest that each may be
        self.depths: dict[int, int] = {}  # in how many loops each stands
        self.is_on_edges = False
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
        self.counters: dict[int, int] = {}  # the size that counts the values of a call with a total

    def begin(self) -> None:
        self.runs, self.loops, self.offered = self.runs + 1, [], set()
        self.is_on_edges = False

    def traced(self, value: int, site: int) -> Traced:
        number = Traced(value)
        number.site, number.survey = site, self
        return number

    def _top(self, number: int) -> int:
        """What a size comes to in the largest inputs."""
        return max(number, self.sizes.get(number.site, 0)) if isinstance(number, Traced) else number

    def size(self, low: int, high: int, total: int | None = None, is_stated: bool = False) -> int:
        site = size_site(len(self.loops))
        top = self._top(high)
        self.sizes[site], self.depths[site] = max(top, self.sizes.get(site, 0)), len(self.loops)
        self._bound(high)
        if is_stated and isinstance(high, Traced) and high.site in self.sizes:
            self.parts.add(site)
        if isinstance(low, Traced) and low.site in self.sizes:
            self.floors.add(low.site)
        for outer in (count.site for count in self.loops if isinstance(count, Traced)):
            if outer not in self.bounds and low < high:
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
        if self.is_on_edges:
            self.found.add("weights")
        self._point(self.loops[-1] if self.loops else 0, low, high, False)
        if isinstance(low, Traced) and low.site not in self.sizes:
            self.starts.add(low.site)
            self.ends.add(call_site())
        return self.traced(super().number(int(low), int(high)), call_site())

    def numbers(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        self.spend(count)
        self._bound(high)
        self.found.update(["order"] if distinct else ["numbers", "keys"])
        self._point(count, low, high, distinct)
        if self._is_row(count) and not distinct and high - low < cases.FEW:
            self.motifs.update(cases.pictures(range(low, high + 1)))
        return super().numbers(count, low, high, distinct)

    def _point(self, count: int, low: int, high: int, distinct: bool) -> None:
        """A list of n numbers from 1 to n may be a graph, in which each item points to another."""
        is_own = isinstance(high, Traced) and high.site == getattr(count, "site", None)
        if is_own and high - low + 1 == count:
            self.found.update(["cycles"], ["chains"] * (not distinct))

    def option(self, options: Sequence[Any]) -> Any:
        self._offer(options, 1, bool(self.loops))
        return super().option(options)

    def options(self, count: int, options: Sequence[Any]) -> list[Any]:
        self._offer(options, count, True)
        return super().options(count, options)

    def grid(self, height: int, width: int, cells: Sequence[Any]) -> list[list[Any]]:
        if min(self._top(height), self._top(width)) >= WIDE or self._is_row(width):
            self.motifs.update(cases.pictures(cells))
        elif self._top(height) == 1 and self._top(width) >= LONG:
            self.motifs.update(cases.periods(cells))
        return super().grid(height, width, cells)

    text_list = Drawing._from_a_stock

    def builder(self, builders: Sequence[Builder], always: bool) -> None:
        own = builders[1:] if always else builders  # the first then makes all the general cases
        self.built.update(dict.fromkeys(map(cases.of_builder, own)))

    def _is_row(self, length: int) -> bool:
        """Whether a list is as long as a size that was given before the loop around it."""
        depth = self.depths.get(getattr(length, "site", 0), len(self.loops))
        return depth < len(self.loops) and self._top(length) >= WIDE

    def _offer(self, options: Sequence[Any], count: int, is_in_list: bool) -> None:
        self.spend(count)
        if len(options) > cases.FEW:
            self.found.add("numbers" if is_in_list else "singles")
        elif len(options) > 1:
            self.found.add("order" if is_in_list else "singles")
            self.kinds.update([one for one in map(str, options) if one not in self.offered])
            self.offered.update(map(str, options))

    def begin_graph(self, vertices: int, edges: int, is_forest: bool, may_cycle: bool) -> None:
        self.found.update(["graph"], ["chains"] * (not is_forest), ["cycles"] * may_cycle)
        self.is_on_edges = True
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

    def fit_count(self, count: int, most: int) -> None:
        if isinstance(count, Traced):
            self.counters[call_site()] = count.site

    def enter(self, loop: Loop) -> None:
        self.loops.append(loop.count)
        self.spend(loop.count)

    def leave(self) -> None:
        del self.loops[-1:]
        self.is_on_edges = False

    def is_part(self, site: int) -> bool:
        """Whether a size lies within another, as the width of a window does."""
        return site in self.parts or site in self.floors - self.counts - self.bounds - self.factors

    def is_bound(self, site: int) -> bool:
        """Whether a size is below its highest in the other cases."""
        return self.is_part(site) or site in self.areas.keys() - self.outer

    def worst_cases(self, is_hacked: bool) -> list[str]:
        """The likeliest to break a solution come first."""
        found = self.found
        has_graph, has_numbers = "graph" in found, "numbers" in found
        has_order = has_numbers or "order" in found
        # An option that few runs offer was drawn itself, as a name from an earlier list is.
        kinds = [kind for kind, runs in self.kinds.items() if 2 * runs >= self.runs]
        has_singles = "singles" in found
        applicable = {
            cases.RANDOM: True,
            **dict.fromkeys(self.built, True),
            cases.PATH: has_graph,
            cases.STAR: has_graph,
            cases.HEAVY_PATH: "weights" in found,
            cases.CHAIN: "chains" in found,
            cases.CYCLE: "cycles" in found,
            cases.HIGHEST_SINGLES: has_singles or any(map(self.is_bound, self.sizes)),
            cases.WIDEST: bool(self.starts),
            cases.HIGHEST: has_numbers,
            cases.LOWEST: has_numbers,
            **{f"only {kind}": True for kind in kinds[:MOST_KINDS]},
            **dict.fromkeys([*self.motifs][:MOST_MOTIFS], True),
            cases.RISING: has_order,
            cases.FALLING: has_order,
            cases.BOTH_ENDS: has_order or (has_singles and not has_graph),
            cases.LOW_SINGLES: has_singles and bool(self.sizes),
            cases.LOWEST_SINGLES: has_singles and bool(self.sizes),
            cases.COLLIDING: is_hacked and "keys" in found,
            cases.MANY: bool(self.outer),
        }
        return [title for title, applies in applicable.items() if applies or title in self.built]

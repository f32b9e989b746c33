"""Find out from a few small runs what a description is made of, and which worst cases apply."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence
from typing import Any

from submitkit.describe import cases
from submitkit.describe.drawing import Builder, Drawing, Loop, call_site, size_site

DRY_RUNS, DRY_RUN_SIZE = 12, 5
DRY_RUN_VALUES = 20_000  # After this many values, the runs have nothing more to show.
MOST_KINDS, MOST_PATTERNS = 12, 27  # how many options and patterns get a worst case each
PATTERN_SIDE = 5  # the shortest side of a grid that holds a pattern
PATTERN_LENGTH = 30  # the shortest word that holds a pattern


class DryRunDone(BaseException):
    """The dry run has made enough values to see all that it needs."""


class Traced(int):
    """A number that remembers which call gave it, even with something added or taken away."""

    site: int
    dry_run: DryRun

    def __add__(self, other: Any) -> Any:
        total = int(self) + other
        return self.dry_run.traced(total, self.site) if type(total) is int else total

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __mul__(self, other: Any) -> Any:
        self.dry_run.factors.add(self.site)
        return int(self) * other

    def __rfloordiv__(self, other: Any) -> Any:
        self.dry_run.factors.add(self.site)
        self.dry_run.areas[self.site] = max(other, self.dry_run.areas.get(self.site, 0))
        return other // int(self)

    __radd__, __rmul__ = __add__, __mul__


class DryRun(Drawing):
    """A chooser that draws small inputs, and records how the description uses each value."""

    def __init__(self) -> None:
        super().__init__(random.Random(1), DRY_RUN_SIZE)
        self.runs = self.spent = 0
        self.loops: list[int] = []  # the count of each open loop
        self.is_on_edges = False  # The open loop runs over a graph's edges.
        self.features: set[str] = set()  # what the input has, such as "graph" or "weights"
        self.option_runs: Counter[str] = Counter()  # in how many runs each option was offered
        self.offered: set[str] = set()  # the options offered in this run
        self.patterns: dict[str, object] = {}  # the patterns that fit the input, by title
        self.built: dict[str, None] = {}  # the titles of the builders' cases

        # The rest identify a size or a number by the site of the call that gives it.
        self.sizes: dict[int, int] = {}  # each size's highest value
        self.depths: dict[int, int] = {}  # how many loops stand around each size
        self.inner_sizes: set[int] = set()  # sizes whose upper bound is another size
        self.lower_bounds: set[int] = set()  # sizes that are the lower bound of another size
        self.upper_bounds: set[int] = set()  # numbers that are the upper bound of another number
        self.counts: set[int] = set()  # numbers that count something
        self.factors: set[int] = set()  # numbers that a bound may be divided by
        self.areas: dict[int, int] = {}  # what each factor divides, as h does in 10**6 // h
        self.range_starts: set[int] = set()  # l in `r = x.int(l, n)`
        self.range_ends: set[int] = set()  # r in `r = x.int(l, n)`
        self.outer_counts: set[int] = set()  # sizes that count a loop with sizes in it
        self.test_case_counts: set[int] = set()  # outer counts whose turns state their sizes
        self.fitting_turns: dict[int, int] = {}  # how many full-size turns a total allows
        self.count_sites: dict[int, int] = {}  # for a call with a total, the size that counts it

    def begin(self) -> None:
        self.runs, self.loops, self.offered = self.runs + 1, [], set()
        self.is_on_edges = False

    def traced(self, value: int, site: int) -> Traced:
        number = Traced(value)
        number.site, number.dry_run = site, self
        return number

    def _highest(self, number: int) -> int:
        """Return the value that a size comes to in the largest inputs."""
        return max(number, self.sizes.get(number.site, 0)) if isinstance(number, Traced) else number

    def size(self, low: int, high: int, total: int | None = None, is_stated: bool = False) -> int:
        site = size_site(len(self.loops))
        top = self._highest(high)
        self.sizes[site], self.depths[site] = max(top, self.sizes.get(site, 0)), len(self.loops)
        self._note_bound(high)
        if is_stated and isinstance(high, Traced) and high.site in self.sizes:
            self.inner_sizes.add(site)
        if isinstance(low, Traced) and low.site in self.sizes:
            self.lower_bounds.add(low.site)
        for outer in (count.site for count in self.loops if isinstance(count, Traced)):
            if outer not in self.upper_bounds and low < high:
                self.outer_counts.add(outer)
                if is_stated:
                    self.test_case_counts.add(outer)
                if total is not None:
                    fitting = max(1, total // max(1, high))
                    self.fitting_turns[outer] = min(self.fitting_turns.get(outer, fitting), fitting)
        return self.traced(super().size(int(low), int(high)), site)

    def number(self, low: int, high: int) -> int:
        self.spend(1)
        self._note_bound(high)
        self.features.add("numbers" if self.loops else "singles")
        if self.is_on_edges:
            self.features.add("weights")
        self._note_pointers(self.loops[-1] if self.loops else 0, low, high, False)
        if isinstance(low, Traced) and low.site not in self.sizes:
            self.range_starts.add(low.site)
            self.range_ends.add(call_site())
        return self.traced(super().number(int(low), int(high)), call_site())

    def numbers(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        self.spend(count)
        self._note_bound(high)
        self.features.update(["order"] if distinct else ["numbers", "keys"])
        self._note_pointers(count, low, high, distinct)
        if self._is_row(count) and not distinct and high - low < cases.FEW_OPTIONS:
            self.patterns.update(cases.grid_patterns(range(low, high + 1)))
        return super().numbers(count, low, high, distinct)

    def _note_pointers(self, count: int, low: int, high: int, distinct: bool) -> None:
        """Note a list of n numbers from 1 to n: it may be a graph whose items name one another."""
        is_own = isinstance(high, Traced) and high.site == getattr(count, "site", None)
        if is_own and high - low + 1 == count:
            self.features.add("cycles")
            if not distinct:
                self.features.add("chains")

    def option(self, options: Sequence[Any]) -> Any:
        self._note_options(options, 1, bool(self.loops))
        return super().option(options)

    def options(self, count: int, options: Sequence[Any]) -> list[Any]:
        self._note_options(options, count, True)
        return super().options(count, options)

    def grid(self, height: int, width: int, cells: Sequence[Any]) -> list[list[Any]]:
        if min(self._highest(height), self._highest(width)) >= PATTERN_SIDE or self._is_row(width):
            self.patterns.update(cases.grid_patterns(cells))
        elif self._highest(height) == 1 and self._highest(width) >= PATTERN_LENGTH:
            self.patterns.update(cases.word_patterns(cells))
        return super().grid(height, width, cells)

    text_list = Drawing._texts_from_pool

    def builder(self, builders: Sequence[Builder], always: bool) -> None:
        # With `always`, the first builder makes all the general cases, and needs none of its own.
        own = builders[1:] if always else builders
        self.built.update(dict.fromkeys(map(cases.builder_title, own)))

    def _is_row(self, length: int) -> bool:
        """Check whether a list is as long as a size that was given before the loop around it."""
        depth = self.depths.get(getattr(length, "site", 0), len(self.loops))
        return depth < len(self.loops) and self._highest(length) >= PATTERN_SIDE

    def _note_options(self, options: Sequence[Any], count: int, is_in_list: bool) -> None:
        self.spend(count)
        if len(options) > cases.FEW_OPTIONS:
            self.features.add("numbers" if is_in_list else "singles")
        elif len(options) > 1:
            self.features.add("order" if is_in_list else "singles")
            self.option_runs.update([one for one in map(str, options) if one not in self.offered])
            self.offered.update(map(str, options))

    def begin_graph(self, vertices: int, edges: int, is_forest: bool, may_cycle: bool) -> None:
        self.features.add("graph")
        if not is_forest:
            self.features.add("chains")
        if may_cycle:
            self.features.add("cycles")
        self.is_on_edges = True
        self.spend(edges)
        self._note_bound(vertices)

    def _note_bound(self, high: int) -> None:
        """Note an upper bound, such as a count of vertices, which is no count of test cases."""
        if isinstance(high, Traced):
            self.upper_bounds.add(high.site)
            self.outer_counts.discard(high.site)

    def spend(self, count: int) -> None:
        if isinstance(count, Traced):
            self.counts.add(count.site)
        self.spent += count
        if self.spent > DRY_RUN_VALUES:
            raise DryRunDone

    def fit_count(self, count: int, most: int) -> None:
        if isinstance(count, Traced):
            self.count_sites[call_site()] = count.site

    def enter(self, loop: Loop) -> None:
        self.loops.append(loop.count)
        self.spend(loop.count)

    def leave(self) -> None:
        del self.loops[-1:]
        self.is_on_edges = False

    def is_within_another(self, site: int) -> bool:
        """Check whether a size lies within another, as the width of a window does."""
        only_lower_bounds = self.lower_bounds - self.counts - self.upper_bounds - self.factors
        return site in self.inner_sizes or site in only_lower_bounds

    def is_held_below_highest(self, site: int) -> bool:
        """Check whether a size is below its highest in the cases other than HIGHEST_SINGLES."""
        return self.is_within_another(site) or site in self.areas.keys() - self.outer_counts

    def worst_cases(self, is_hacked: bool) -> list[str]:
        """Return the titles of the cases that apply, the likeliest to break a solution first."""
        features = self.features
        has_graph, has_numbers = "graph" in features, "numbers" in features
        has_order = has_numbers or "order" in features
        # An option that few runs offer was drawn itself, as a name from an earlier list is.
        kinds = [kind for kind, runs in self.option_runs.items() if 2 * runs >= self.runs]
        has_singles = "singles" in features
        applicable = {
            cases.RANDOM: True,
            **dict.fromkeys(self.built, True),
            cases.PATH: has_graph,
            cases.STAR: has_graph,
            cases.HEAVY_PATH: "weights" in features,
            cases.CHAIN: "chains" in features,
            cases.CYCLE: "cycles" in features,
            cases.HIGHEST_SINGLES: has_singles or any(map(self.is_held_below_highest, self.sizes)),
            cases.WIDEST: bool(self.range_starts),
            cases.HIGHEST: has_numbers,
            cases.LOWEST: has_numbers,
            **{f"only {kind}": True for kind in kinds[:MOST_KINDS]},
            **dict.fromkeys([*self.patterns][:MOST_PATTERNS], True),
            cases.RISING: has_order,
            cases.FALLING: has_order,
            cases.BOTH_ENDS: has_order or (has_singles and not has_graph),
            cases.LOW_SINGLES: has_singles and bool(self.sizes),
            cases.LOWEST_SINGLES: has_singles and bool(self.sizes),
            cases.COLLIDING: is_hacked and "keys" in features,
            cases.MANY: bool(self.outer_counts),
        }
        return [title for title, applies in applicable.items() if applies or title in self.built]

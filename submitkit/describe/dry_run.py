"""Find out from a few small runs what a description is made of, and how each call can be set."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any

from submitkit.describe import settings as to
from submitkit.describe.drawing import Builder, Drawing, Loop, Site, call_site, size_site
from submitkit.describe.patterns import FEW_OPTIONS, grid_patterns

DRY_RUNS, DRY_RUN_SIZE = 12, 5
DRY_RUN_VALUES = 20_000  # After this many values, the runs have nothing more to show.
MOST_COMMANDS = 14  # A pick with more options is one among values, and not among kinds of row.
PATTERN_SIDE = 5  # the shortest side of a grid that holds a pattern


class DryRunDone(BaseException):
    """The dry run has made enough values to see all that it needs."""


class Traced(int):
    """A number that remembers which call gave it, even with something added or taken away."""

    site: Site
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
        self.subsets: dict[str, tuple[str, ...]] = {}  # the options that a setting leaves
        self._subset_runs: Counter[str] = Counter()  # in how many runs each was offered
        self._subsets_now: set[str] = set()  # those offered in this run
        self.kinds: dict[str, None] = {}  # the settings that leave one of a few options

        # The rest identify a size or a number by the site of the call that gives it.
        self.offered: dict[Site, dict[str, None]] = {}  # the settings that suit its values
        self.loops_around: dict[Site, list[int]] = {}  # their counts; a list is a loop too
        self.builders: dict[Site, list[str]] = {}  # their titles, the usual one first
        self.graphs: set[Site] = set()
        self.weights: set[Site] = set()  # numbers that stand beside an edge
        self.within_a_size: set[Site] = set()  # numbers whose upper bound is a size
        self.sizes: dict[Site, int] = {}  # each size's highest value
        self.word_lengths: set[Site] = set()  # sizes that may differ from word to word in a list
        self.inner_sizes: set[Site] = set()  # sizes whose upper bound is another size
        self.lower_bounds: set[Site] = set()  # sizes that are the lower bound of another size
        self.upper_bounds: set[Site] = set()  # numbers that are the upper bound of another number
        self.counts: set[Site] = set()  # numbers that count something
        self.factors: set[Site] = set()  # numbers that a bound may be divided by
        self.areas: dict[Site, int] = {}  # what each factor divides, as h does in 10**6 // h
        self.range_starts: set[Site] = set()  # l in `r = x.int(l, n)`
        self.range_ends: set[Site] = set()  # r in `r = x.int(l, n)`
        self.outer_counts: set[Site] = set()  # sizes that count a loop with sizes in it
        self.test_case_counts: set[Site] = set()  # outer counts whose turns state their sizes
        self.fitting_turns: dict[Site, int] = {}  # how many full-size turns a total allows
        self.count_sites: dict[Site, Site] = {}  # for a call with a total, the size that counts it

    def begin(self) -> None:
        self.runs, self.loops, self._subsets_now = self.runs + 1, [], set()
        self.is_on_edges = False

    def traced(self, value: int, site: Site) -> Traced:
        number = Traced(value)
        number.site, number.dry_run = site, self
        return number

    def _highest(self, number: int) -> int:
        """Return the value that a size comes to in the largest inputs."""
        return max(number, self.sizes.get(number.site, 0)) if isinstance(number, Traced) else number

    def size(self, low: int, high: int, total: int | None = None, is_stated: bool = False) -> int:
        return self._size_at(size_site(len(self.loops)), low, high, total, is_stated)

    def length(self, low: int, high: int) -> int:
        self.word_lengths.add(site := size_site(len(self.loops) + 1))
        return self._size_at(site, low, high, None, False)

    def _size_at(self, site: Site, low: int, high: int, total: int | None, is_stated: bool) -> int:
        self.offered.setdefault(site, {})
        self.sizes[site] = max(self._highest(high), self.sizes.get(site, 0))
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

    def _offer(self, settings: Iterable[str], is_list: bool = False) -> None:
        """Note settings that suit the values of the running call."""
        site = call_site()
        self.offered.setdefault(site, {}).update(dict.fromkeys(settings))
        if is_list or site not in self.loops_around:
            self.loops_around[site] = [*self.loops, 0] if is_list else [*self.loops]

    def number(self, low: int, high: int) -> int:
        self._note_range(self.loops[-1] if self.loops else 0, low, high, False)
        self.spend(1)
        if self.is_on_edges:
            self.weights.add(call_site())
        if isinstance(low, Traced) and low.site not in self.sizes:
            self.range_starts.add(low.site)
            self.range_ends.add(call_site())
        return self.traced(super().number(int(low), int(high)), call_site())

    def numbers(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        self._note_range(count, low, high, distinct)
        self._offer([] if distinct else [to.COLLIDING], is_list=True)
        if self._is_row(count) and not distinct and high - low < FEW_OPTIONS:
            self._offer(grid_patterns(range(low, high + 1)))
        self.spend(count)
        return super().numbers(count, low, high, distinct)

    def _note_range(self, count: int, low: int, high: int, distinct: bool) -> None:
        self._note_bound(high)
        self._offer([] if distinct else [*to.FOR_VALUES, *to.PERIODIC])
        self._offer([to.ZERO] if low < 0 < high else [])
        if isinstance(high, Traced) and high.site in self.sizes:
            self.within_a_size.add(call_site())
            # A list of n numbers from 1 to n may be a graph whose items name one another.
            if high.site == getattr(count, "site", None) and high - low + 1 == count:
                self._offer([to.CYCLE] if distinct else [to.CHAIN, to.CYCLE])

    def option(self, options: Sequence[Any]) -> Any:
        self.spend(1)
        self._note_options(options, MOST_COMMANDS, is_list=False)
        return super().option(options)

    def options(self, count: int, options: Sequence[Any]) -> list[Any]:
        self._note_options(options, FEW_OPTIONS, is_list=True)
        self.spend(count)
        return super().options(count, options)

    def _note_options(self, options: Sequence[Any], most_kinds: int, is_list: bool) -> None:
        if len(options) < 2:
            return
        names = [] if len(options) > most_kinds else list(map(str, options))
        pairs = combinations(names, 2) if len(names) > 2 else ()
        subsets = {f"only {' or '.join(some)}": some for some in (*zip(names), *pairs)}
        self.subsets.update(subsets)
        self._subset_runs.update(subsets.keys() - self._subsets_now)
        self._subsets_now.update(subsets)
        if len(options) <= FEW_OPTIONS:
            self.kinds.update(dict.fromkeys(f"only {name}" for name in names))
        values = [to.LOWEST, to.HIGHEST, to.FEW_VALUES] if len(options) > FEW_OPTIONS else []
        self._offer([*values, *to.PERIODIC, *subsets], is_list)

    def grid(self, height: int, width: int, cells: Sequence[Any]) -> list[list[Any]]:
        if min(self._highest(height), self._highest(width)) >= PATTERN_SIDE or self._is_row(width):
            self._offer(grid_patterns(cells), is_list=True)
        return super().grid(height, width, cells)

    text_list = Drawing._texts_from_pool

    def builder(self, builders: Sequence[Builder], always: bool) -> None:
        titles = list(dict.fromkeys(map(builder_title, builders)))
        self.builders[call_site()] = titles if always else [to.AS_DRAWN, *titles]
        self.offered.setdefault(call_site(), {})

    def _is_row(self, length: int) -> bool:
        """Check whether a list is as long as a size that was given before the loop around it."""
        depth = length.site.depth if isinstance(length, Traced) else None
        is_outside = depth is not None and depth < len(self.loops)
        return is_outside and self._highest(length) >= PATTERN_SIDE

    def begin_graph(self, vertices: int, edges: int, shapes: Sequence[str]) -> None:
        self.graphs.add(call_site())
        self.offered[call_site()] = dict.fromkeys(shapes)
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

    def is_within_another(self, site: Site) -> bool:
        """Check whether a size lies within another, as the width of a window does."""
        only_lower_bounds = self.lower_bounds - self.counts - self.upper_bounds - self.factors
        return site in self.inner_sizes or site in only_lower_bounds

    def is_single(self, site: Site) -> bool:
        """Check whether a call gives one value in a large input, which may have one test case."""
        counts = [getattr(count, "site", None) for count in self.loops_around.get(site, [0])]
        return all(
            one in self.outer_counts and (one in self.factors or self.fitting_turns.get(one) == 1)
            for one in counts
        )

    def is_usual(self, setting: str) -> bool:
        """Rule out an option that few runs offer. It was drawn itself, as a name in a list is."""
        return setting not in self.subsets or 2 * self._subset_runs[setting] >= self.runs


def builder_title(builder: object) -> str:
    return str(getattr(builder, "__name__", "")).strip("<_>").replace("_", " ")

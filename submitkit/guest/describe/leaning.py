"""The chooser of large inputs: it takes the worst value for one named case."""

from __future__ import annotations

import math
import random
from typing import Any, Iterable, Sequence

from submitkit.guest.describe import motifs, titles
from submitkit.guest.describe.caps import Caps, TooLarge
from submitkit.guest.describe.drawing import Drawing, Edge
from submitkit.guest.describe.loops import Loop, call_site
from submitkit.guest.describe.survey import Survey

# An input must be made in seconds. Test cases with no total get less, as they do from judges.
MOST_VALUES, MOST_IN_CASES = 5_000_000, 1_000_000
MOST_COUNTS = 12_000_000  # for the one case in which no count is cut
PLAIN_WIDTH = 7  # characters; a longer number counts as more than one value
ABSURD = 10**9  # no machine holds a list that is longer
PATIENCE, MOST_WASTED = 200, 3_000_000  # failures of one turn, and the values lost in all of them
POINTING = titles.CHAIN, titles.CYCLE
ONE_WAY = (*POINTING, titles.HEAVY_PATH)
FAIRLY = 1000  # items; fewer are shuffled fairly
STEPS = 10**6  # in a range whose ends differ from turn to turn
EXACT = 1 << 50  # a float picks fairly among so many


class Leaning(Drawing):
    """`place` is where in its range the next number lies, from 0 to 1; None for anywhere."""

    def __init__(self, title: str, survey: Survey, caps: Caps, attempt: int) -> None:
        super().__init__(random.Random(attempt), 0)
        self.title, self.survey, self.caps, self.attempt = title, survey, caps, attempt
        self.lean = titles.LOWEST if title == titles.HEAVY_PATH else title  # of the list in hand
        self.leans, self.is_ordered = self.lean in titles.LEANS, title in titles.SHAPES
        self.room = MOST_COUNTS if title == titles.COUNTS else MOST_VALUES
        # Numbers outside any list are at their highest, unless that has been tried and dropped.
        middle = 0.4 + self.rng.random() / 5
        outside = {titles.RANDOM: middle, titles.LOWEST_SINGLES: 0}.get(title, 1)
        self.outside = None if attempt else outside
        self.place: float | None = self.outside
        self.loops: list[tuple[Loop, int, int | None]] = []  # what was spent before, and its size
        self.sizes: dict[int, int] = {}  # the latest value of each
        self.spent = self.wasted = self.turn_began = self.failures = 0
        self.largest = self.most_turns = 0  # of the sizes that could be lower, of each kind
        self.has_lists = self.is_short = False
        self.columns = self.vertices = 0  # how many have been made, where every other one differs
        self.extent, self.shape = "", title

    def full_title(self) -> str:
        caps, sizes = self.caps, "other sizes" if self.caps.free else "sizes"
        if not caps.why:
            return self.title + self.extent
        return f"{self.title}, with {sizes} cut to {caps.size:,} by {caps.why}"

    def size(self, low: int, high: int, total: int | None = None, is_stated: bool = False) -> int:
        site = call_site()
        choose = self._turns if site in self.survey.outer else self._size
        self.sizes[site] = high if site == self.caps.free else choose(site, low, high)
        return self.sizes[site]

    def _turns(self, site: int, low: int, high: int) -> int:
        """As many test cases as can all be at their largest, unless this is the case for many."""
        survey, most = self.survey, self.caps.turns
        if self.title != titles.MANY:
            most = 1 if site in survey.factors else min(most, survey.fitting.get(site, most))
        self.most_turns = int(max(low, min(high, most)))
        self.is_short |= self.most_turns < high
        return self.most_turns

    def _size(self, site: int, low: int, high: int) -> int:
        survey, title = self.survey, self.title
        if site in survey.areas and title != titles.HIGHEST_SINGLES:  # one row, or a square
            high = min(
                high, 1 if title == titles.BOTH_ENDS else math.isqrt(int(survey.areas[site]))
            )
        if survey.is_part(site) and title in (titles.RANDOM, *titles.SHAPES):
            high = low + (high - low) * 3 // 5  # all of the other is often the easiest case
        value = int(max(low, min(high, self.caps.size)))
        if self._is_retrying():
            value = self.rng.randint(low, value)
        elif self.attempt:  # a size may have to be odd, or to differ from another
            value -= self.rng.randint(0, min(self.attempt, value - low))
        self.largest = max(self.largest, value if value > low else 0)
        return value

    def _is_retrying(self) -> bool:
        return bool(self.loops and self.loops[-1][0].failures)

    def number(self, low: int, high: int) -> int:
        self.spent += 1
        place = self.place
        if self.title == titles.WIDEST and not self.failures:
            site = call_site()
            place = 1 if site in self.survey.ends else 0 if site in self.survey.starts else place
        elif self.title in ONE_WAY and self._is_vertex(low, high):
            place, self.vertices = self.vertices % 2, self.vertices + 1
        elif self.title in POINTING and self.loops and self.loops[-1][0].count == high - low + 1:
            loop = self.loops[-1][0]
            if not loop.failures:
                return motifs.pointer(self.title, loop.index, low, high)
        if place is None:
            if high - low < EXACT:
                return low + int(self.rng.random() * (high - low + 1))
            return self.rng.randint(low, high)
        if self.title == titles.BOTH_ENDS:
            self.place = 1 - place
        return min(high, low + (high - low + 1) * int(place * EXACT) // EXACT)

    def _is_vertex(self, low: int, high: int) -> bool:
        """Whether a chain should start or end at this number."""
        is_single = self.place is not None and all(loop.count == 1 for loop, _, _ in self.loops)
        return is_single and high - low + 1 in self.sizes.values()

    def numbers(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        if high - low < motifs.FEW and not distinct:
            for row in self._motif(1, count, range(low, high + 1)):
                return row
        self.spend(count, _weight(low, high))
        lean, room = self.lean, high - low + 1
        if lean in (titles.RISING, titles.FALLING):
            values = [low + step // count for step in range(0, count * room, room)]
            return values if lean == titles.RISING else values[::-1]
        if self.leans and not self.failures:
            lows = [*range(low, low + count)] if distinct else [low] * count
            highs = [*range(high, high - count, -1)] if distinct else [high] * count
            if lean == titles.BOTH_ENDS:
                lows[::2], lows[1::2] = lows[: (count + 1) // 2], highs[: count // 2]
            return highs if lean == titles.HIGHEST else lows
        if lean == titles.COLLIDING and not distinct and low <= 1 and min(count, high) > 8:
            return motifs.colliding(count, high)
        if count == room > 1 and (lean == titles.CYCLE or (lean == titles.CHAIN and not distinct)):
            return [motifs.pointer(lean, index, low, high) for index in range(count)]
        return self._random(count, low, high, distinct)

    def column(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        if self.title == titles.WIDEST and not distinct:  # any of them may be where a range starts
            self.spend(count, _weight(low, high))
            return [low] * count
        values, self.columns = self.numbers(count, low, high, distinct), self.columns + 1
        is_shifted = self.lean == titles.BOTH_ENDS and self.columns % 2 == 0
        return [*values[1:], values[0]] if is_shifted else values

    def between(self, count: int, low: Any, high: Any) -> list[int]:
        lows, highs = (end if isinstance(end, list) else [end] * count for end in (low, high))
        is_widest = self.title == titles.WIDEST
        if is_widest or self.lean in (titles.HIGHEST, titles.LOWEST):
            self.spend(count, _weight(lows[0], highs[0]))
            is_high = isinstance(low, list) if is_widest else self.lean == titles.HIGHEST
            return highs if is_high else lows
        if self.leans:
            places = self.column(count, 0, STEPS - 1, False)
            return [a + (b - a) * place // (STEPS - 1) for a, b, place in zip(lows, highs, places)]
        self.spend(count, _weight(lows[0], highs[0]))
        if max(highs) - min(lows) >= EXACT:
            return list(map(self.rng.randint, lows, highs))
        chance = self.rng.random
        return [a + int(chance() * (b - a + 1)) for a, b in zip(lows, highs)]

    def ahead(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        spent, values = self.spent, self.numbers(count, low, high, distinct)
        self.spent = spent  # or the first turn would seem to hold them all
        return values

    def _random(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        if distinct or high - low >= EXACT:
            return super().numbers(count, low, high, distinct)
        return self.rng.choices(range(low, high + 1), k=count)

    def option(self, options: Sequence[Any]) -> Any:
        for one in self._only(options):
            self.spent += 1
            return one
        return options[self.number(0, len(options) - 1)]

    def options(self, count: int, options: Sequence[Any]) -> list[Any]:
        if only := self._only(options):
            self.spend(count)
            return only * count
        if isinstance(options, range) and options.step == 1 and len(options) > motifs.FEW:
            return self.numbers(count, options.start, options.stop - 1, False)
        if not self.leans or self.failures:
            self.spend(count)
            return self.rng.choices(options, k=count)
        return list(map(options.__getitem__, self.numbers(count, 0, len(options) - 1, False)))

    def grid(self, height: int, width: int, cells: Sequence[Any]) -> list[motifs.Row]:
        return self._motif(height, width, cells) or super().grid(height, width, cells)

    def words(self, count: int, low: int, high: int, cells: Sequence[Any]) -> list[motifs.Row]:
        return self.grid(count, self.size(low, high), cells)

    def _motif(self, count: int, width: int, cells: Sequence[Any]) -> list[motifs.Row]:
        """So many rows of it, if this case has one for such cells."""
        if self.title not in self.survey.motifs or self.failures or not width:
            return []
        motif = {**motifs.pictures(cells), **motifs.periods(cells)}.get(self.title)
        rows, height = range(count), count
        if count == 1 and self.loops:  # a loop makes the grid, row by row
            loop = self.loops[-1][0]
            rows, height = range(loop.index, loop.index + 1), loop.count
        self.spend(count * width if motif else 0)
        return [motif(i, height, width) for i in rows] if motif else []

    def marks(self, count: int, room: int) -> list[int]:
        """The first two are as far apart as can be, but in a random input."""
        places = self.ranks(count, room, True)
        if self.title.startswith(titles.RANDOM):
            return places
        return list(dict.fromkeys([0, room - 1, *places]))[:count]

    def _only(self, options: Sequence[Any]) -> list[Any]:
        if not self.title.startswith("only ") or self._is_retrying():
            return []
        return [one for one in options[: motifs.FEW] if self.title == f"only {one}"][:1]

    def ranks(self, count: int, room: int, distinct: bool) -> list[int]:
        return self._random(count, 0, room - 1, distinct)

    def shuffled(self, items: Iterable[Any]) -> list[Any]:
        """Taking long strides parts all neighbours too, and is far quicker than a fair shuffle."""
        mixed = list(items)
        count = len(mixed)
        if self.is_ordered or count < FAIRLY:
            return mixed if self.is_ordered else super().shuffled(mixed)
        stride = int(count * (0.3 + 0.4 * self.rng.random()))
        while math.gcd(stride, count) > 1:
            stride += 1
        return [mixed[at % count] for at in range(stride, stride * (count + 1), stride)]

    def turned(self, edges: list[Edge], may_turn: bool) -> list[Edge]:
        """A chain points one way, and its far end comes first: each pass over it gains one step."""
        if self.title == titles.CHAIN:
            return edges[::-1]
        return super().turned(edges, may_turn and self.title not in ONE_WAY)

    def begin_graph(self, vertices: int, edges: int, is_forest: bool, may_cycle: bool) -> None:
        self.spend(edges, 2 * self.room / MOST_VALUES)
        self.shape = titles.CHAIN if self.title == titles.CYCLE and not may_cycle else self.title
        if self.title == titles.HEAVY_PATH:
            self.lean = titles.HIGHEST  # until the loop over its edges ends
        elif self.is_ordered:
            self.extent = f" of {min(vertices, edges + (self.shape != titles.CYCLE)):,} vertices"

    def parents(self, count: int) -> list[int]:
        if self.is_ordered:
            return [0] * count if self.title == titles.STAR else list(range(count))
        chance = self.rng.random
        return [int(chance() * child) for child in range(1, count + 1)]

    def first_edges(self, n: int, m: int) -> Iterable[Edge]:
        return motifs.first_edges(self.shape, n, m) if self.is_ordered else ()

    def spend(self, count: int, weight: float = 1) -> None:
        _require_sane(count if count in self.sizes.values() else 0)  # a product can be cut
        self.has_lists = True
        self.spent += int(count * weight)
        if self.spent > self.room:
            ratio = self.spent / self.room
            loop, _, site = self.loops[-1] if self.loops else (Loop(0), 0, None)
            has_turns = site is not None and loop.is_at_once
            raise TooLarge(ratio, max(1, int(loop.count / ratio)) if has_turns else 0)

    def enter(self, loop: Loop) -> None:
        _require_sane(loop.count)
        outer = (site for site in self.survey.outer if self.sizes.get(site) == loop.count)
        self.loops.append((loop, self.spent, next(outer, None)))
        self.has_lists, self.columns = True, 0

    def turn(self, loop: Loop) -> None:
        index, self.turn_began = loop.index, self.spent
        if index and not index & (index - 1):
            self._look_ahead()
        self._lean(loop)

    def _lean(self, loop: Loop) -> None:
        if loop.failures or not (self.leans or loop.count == 1):
            self.place = None
        elif loop.count == 1:  # a single test case
            self.place = self.outside
        elif self.title in (titles.RISING, titles.FALLING):
            share = loop.index / loop.count
            self.place = share if self.title == titles.RISING else 1 - share
        elif self.title == titles.BOTH_ENDS:
            self.place = loop.index % 2
        else:
            self.place = int(self.lean == titles.HIGHEST)

    def _look_ahead(self) -> None:
        """Stop as soon as the turns so far show that all of them will be too much."""
        loop, before, site = self.loops[-1]
        has_total = site in self.survey.fitting or site in self.survey.factors
        room = (
            MOST_IN_CASES if site in self.survey.cases and not has_total else MOST_VALUES - before
        )
        ratio = max(self.spent - before, loop.index) * loop.count / loop.index / max(1, room)
        if ratio > 1:
            raise TooLarge(ratio, 0 if site is None else max(1, int(loop.count / ratio)))

    def leave(self) -> None:
        del self.loops[-1:]
        self.place = self.outside
        if self.title == titles.HEAVY_PATH:
            self.lean = titles.LOWEST
        if self.loops:
            self._lean(self.loops[-1][0])

    def retries(self, loop: Loop) -> bool:
        self.wasted += self.spent - self.turn_began + 1
        self.spent, self.failures = self.turn_began, self.failures + 1
        if self.leans and self.failures > PATIENCE:  # the rules leave no room for this case
            return False
        # The last of many distinct rows may have few values left to it.
        return loop.failures < PATIENCE + 10 * loop.index and self.wasted < MOST_WASTED


def _weight(low: int, high: int) -> float:
    return max(1, len(str(max(-low, high))) / PLAIN_WIDTH)


def _require_sane(count: int) -> None:
    if count > ABSURD:
        raise OverflowError(f"{count:,} values are too many for any input; the limit is {ABSURD:,}")

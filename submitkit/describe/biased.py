"""The chooser of large inputs, which biases every value towards one named worst case."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any

from submitkit.describe import cases
from submitkit.describe.drawing import Builder, Drawing, Edge, Loop, call_site
from submitkit.describe.dry_run import DryRun
from submitkit.describe.sizing import MOST_VALUES, Caps, SizeChooser

PLAIN_WIDTH = 7  # A number or a word with more characters counts as more than one value.
MOST_FAILURES = 200  # how often one turn may fail
MOST_WASTED = 3_000_000  # how many values may be lost in all the failed turns
POINTER_CASES = cases.CHAIN, cases.CYCLE  # Each item of a list names the next.
ONE_WAY_CASES = (*POINTER_CASES, cases.HEAVY_PATH)  # All edges point the same way.
FAIR_SHUFFLE_BELOW = 1000  # A longer list gets a quicker shuffle.
STEPS = 10**6  # the positions in a range whose ends differ from turn to turn
FLOAT_RANGE = 1 << 50  # A float picks fairly among this many values.


class BiasedChooser(SizeChooser):
    """A chooser that makes the worst case that `title` names.

    `position` is where the next number lies in its range, from 0 to 1, or None for anywhere.
    """

    def __init__(self, title: str, dry_run: DryRun, caps: Caps, attempt: int) -> None:
        super().__init__(title, dry_run, caps, attempt)
        self.bias = cases.LOWEST if title == cases.HEAVY_PATH else title  # the current list's case
        self.is_biased = self.bias in cases.BIASES
        self.has_shape = title in cases.GRAPH_SHAPES
        # Numbers outside any list are at their highest, unless that has been tried and dropped.
        middle = 0.4 + self.rng.random() / 5
        lower = {cases.RANDOM: middle, cases.LOW_SINGLES: 0.1, cases.LOWEST_SINGLES: 0}
        self.single_position = None if attempt else lower.get(title, 1)
        self.position: float | None = self.single_position
        self.wasted = self.spent_before_turn = self.failures = 0
        self.columns = self.vertices = 0  # These are counted so that they can alternate.
        self.shape = title  # the current graph's case

    def number(self, low: int, high: int) -> int:
        self.spent += 1
        position = self.position
        if self.title == cases.WIDEST and not self.failures:
            site = call_site()
            if site in self.dry_run.range_ends:
                position = 1
            elif site in self.dry_run.range_starts:
                position = 0
        elif self.title in ONE_WAY_CASES and self._is_vertex(low, high):
            position, self.vertices = self.vertices % 2, self.vertices + 1
        elif self.title in POINTER_CASES and self.loops:
            loop = self.loops[-1].loop
            if loop.count == high - low + 1 and not loop.failures:
                return cases.pointer(self.title, loop.index, low, high)
        if position is None:
            if high - low < FLOAT_RANGE:
                return low + int(self.rng.random() * (high - low + 1))
            return self.rng.randint(low, high)
        if self.title == cases.BOTH_ENDS:
            self.position = 1 - position
        return min(high, low + (high - low + 1) * int(position * FLOAT_RANGE) // FLOAT_RANGE)

    def _is_vertex(self, low: int, high: int) -> bool:
        """Check whether this number names a vertex at which a chain should start or end."""
        is_single = self.position is not None and all(loop.count == 1 for loop, _, _ in self.loops)
        return is_single and high - low + 1 in self.sizes.values()

    def numbers(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        has_kinds = high - low < cases.FEW_OPTIONS and not distinct
        if has_kinds and (rows := self._pattern_rows(1, count, range(low, high + 1))):
            return rows[0]
        self.spend(count, _weight(low, high))
        bias, room = self.bias, high - low + 1
        if bias in (cases.RISING, cases.FALLING):
            values = [low + step // count for step in range(0, count * room, room)]
            return values if bias == cases.RISING else values[::-1]
        if self.is_biased and not self.failures:
            lows = [*range(low, low + count)] if distinct else [low] * count
            highs = [*range(high, high - count, -1)] if distinct else [high] * count
            if bias == cases.BOTH_ENDS:
                lows[::2], lows[1::2] = lows[: (count + 1) // 2], highs[: count // 2]
            return highs if bias == cases.HIGHEST else lows
        if bias == cases.COLLIDING and not distinct and low <= 1 and min(count, high) > 8:
            return cases.colliding(count, high)
        if count == room > 1 and (bias == cases.CYCLE or (bias == cases.CHAIN and not distinct)):
            return [cases.pointer(bias, index, low, high) for index in range(count)]
        return self._random(count, low, high, distinct)

    def column(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        """Choose one number for each turn of a vectorised loop."""
        if self.title == cases.WIDEST and not distinct:  # Any column may be where a range starts.
            self.spend(count, _weight(low, high))
            return [low] * count
        values, self.columns = self.numbers(count, low, high, distinct), self.columns + 1
        is_shifted = self.bias == cases.BOTH_ENDS and self.columns % 2 == 0
        return [*values[1:], values[0]] if is_shifted else values

    def between(self, count: int, low: Any, high: Any) -> list[int]:
        """Choose a column of numbers. Either bound may be a list, with a value for each turn."""
        lows, highs = (end if isinstance(end, list) else [end] * count for end in (low, high))
        is_widest = self.title == cases.WIDEST
        if is_widest or self.bias in (cases.HIGHEST, cases.LOWEST):
            self.spend(count, _weight(lows[0], highs[0]))
            is_high = isinstance(low, list) if is_widest else self.bias == cases.HIGHEST
            return highs if is_high else lows
        if self.is_biased:
            steps = self.column(count, 0, STEPS - 1, False)
            return [a + (b - a) * step // (STEPS - 1) for a, b, step in zip(lows, highs, steps)]
        self.spend(count, _weight(lows[0], highs[0]))
        if max(highs) - min(lows) >= FLOAT_RANGE:
            return list(map(self.rng.randint, lows, highs))
        uniform = self.rng.random
        return [a + int(uniform() * (b - a + 1)) for a, b in zip(lows, highs)]

    def numbers_for_loop(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        spent, values = self.spent, self.numbers(count, low, high, distinct)
        self.spent = spent  # Otherwise the first turn would seem to hold them all.
        return values

    def _random(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        if distinct or high - low >= FLOAT_RANGE:
            return super().numbers(count, low, high, distinct)
        return self.rng.choices(range(low, high + 1), k=count)

    def option(self, options: Sequence[Any]) -> Any:
        if only := self._only_option(options):
            self.spent += 1
            return only[0]
        return options[self.number(0, len(options) - 1)]

    def options(self, count: int, options: Sequence[Any]) -> list[Any]:
        if only := self._only_option(options):
            self.spend(count)
            return only * count
        if isinstance(options, range) and options.step == 1 and len(options) > cases.FEW_OPTIONS:
            return self.numbers(count, options.start, options.stop - 1, False)
        if not self.is_biased or self.failures:
            self.spend(count)
            return self.rng.choices(options, k=count)
        return list(map(options.__getitem__, self.numbers(count, 0, len(options) - 1, False)))

    def grid(self, height: int, width: int, cells: Sequence[Any]) -> list[cases.Row]:
        return self._pattern_rows(height, width, cells) or super().grid(height, width, cells)

    def words(self, count: int, low: int, high: int, cells: Sequence[Any]) -> list[cases.Row]:
        return self.grid(count, self.size(low, high), cells)

    def word_list(self, count: int, low: int, high: int, letters: str) -> list[str]:
        length = self.size(low, high)
        self.spend(count, max(1, length / PLAIN_WIDTH))
        is_alike = self.bias in (cases.HIGHEST, cases.LOWEST) or self.title in self.dry_run.patterns
        if is_alike or self._only_option(letters):
            return ["".join(self.grid(1, length, letters)[0])] * count
        # Random bytes become letters many times faster than `choices` picks them.
        table = bytes(byte % len(letters) for byte in range(256))
        noise = self.rng.getrandbits(8 * (count * length + 1)).to_bytes(count * length + 1, "big")
        text = noise.translate(table).decode("latin-1").translate(letters)
        is_mixed = self.title == cases.RANDOM
        lengths = self._random(count, low, length, False) if is_mixed else [length] * count
        found = [text[i * length : i * length + one] for i, one in enumerate(lengths)]
        if self.bias in (cases.RISING, cases.FALLING):
            found.sort(reverse=self.bias == cases.FALLING)
        return found

    text_list = Drawing._texts_from_pool

    def builder(self, builders: Sequence[Builder], always: bool) -> Builder | None:
        # With the same seed, cases that a builder makes alike come out equal, and count as repeats.
        self.rng.seed(self.attempt)
        named = (one for one in builders if cases.builder_title(one) == self.title)
        return next(named, builders[0] if always else None)

    def _pattern_rows(self, count: int, width: int, cells: Sequence[Any]) -> list[cases.Row]:
        """Return `count` rows of this case's pattern, or [] if it has none for such cells."""
        if self.title not in self.dry_run.patterns or self.failures or not width:
            return []
        pattern = {**cases.grid_patterns(cells), **cases.word_patterns(cells)}.get(self.title)
        rows, height = range(count), count
        if count == 1 and self.loops:  # A loop is making the grid row by row.
            loop = self.loops[-1].loop
            rows, height = range(loop.index, loop.index + 1), loop.count
        self.spend(count * width if pattern else 0)
        return [pattern(i, height, width) for i in rows] if pattern else []

    def mark_positions(self, count: int, room: int) -> list[int]:
        """Choose positions in a grid. Unless the case is random, the first two are its ends."""
        positions = self.ranks(count, room, True)
        if self.title.startswith(cases.RANDOM):
            return positions
        return list(dict.fromkeys([0, room - 1, *positions]))[:count]

    def _only_option(self, options: Sequence[Any]) -> list[Any]:
        """Return, in a list, the option that a case such as "only push" names, or else []."""
        if not self.title.startswith("only ") or self._is_retrying():
            return []
        return [one for one in options[: cases.FEW_OPTIONS] if self.title == f"only {one}"][:1]

    def ranks(self, count: int, room: int, distinct: bool) -> list[int]:
        return self._random(count, 0, room - 1, distinct)

    def shuffled(self, items: Iterable[Any]) -> list[Any]:
        """Shuffle the items, unless the case is a graph's shape, which keeps its order."""
        mixed = list(items)
        count = len(mixed)
        if self.has_shape:
            return mixed
        if count < FAIR_SHUFFLE_BELOW:
            return super().shuffled(mixed)
        # Long strides separate all neighbours too, and are far quicker than a fair shuffle.
        stride = int(count * (0.3 + 0.4 * self.rng.random()))
        while math.gcd(stride, count) > 1:
            stride += 1
        return [mixed[at % count] for at in range(stride, stride * (count + 1), stride)]

    def flipped(self, edges: list[Edge], may_flip: bool) -> list[Edge]:
        """Swap the ends of edges at random, unless the case needs them to point one way.

        A chain's far end comes first, so that each pass over its edges gains only one step.
        """
        if self.title == cases.CHAIN:
            return edges[::-1]
        return super().flipped(edges, may_flip and self.title not in ONE_WAY_CASES)

    def begin_graph(self, vertices: int, edges: int, is_forest: bool, may_cycle: bool) -> None:
        self.spend(edges, 2 * self.budget / MOST_VALUES)
        self.shape = cases.CHAIN if self.title == cases.CYCLE and not may_cycle else self.title
        if self.title == cases.HEAVY_PATH:
            self.bias = cases.HIGHEST  # This lasts until the loop over the edges ends.
        elif self.has_shape:
            reached = edges if self.shape == cases.CYCLE else edges + 1
            self.title_suffix = f" of {min(vertices, reached):,} vertices"

    def parents(self, count: int) -> list[int]:
        if self.has_shape:
            return [0] * count if self.title == cases.STAR else list(range(count))
        uniform = self.rng.random
        return [int(uniform() * child) for child in range(1, count + 1)]

    def first_edges(self, n: int, m: int) -> Iterable[Edge]:
        return cases.first_edges(self.shape, n, m) if self.has_shape else ()

    def enter(self, loop: Loop) -> None:
        super().enter(loop)
        self.columns = 0

    def turn(self, loop: Loop) -> None:
        super().turn(loop)
        self.spent_before_turn = self.spent
        self._set_position(loop)

    def _set_position(self, loop: Loop) -> None:
        if loop.failures or not (self.is_biased or loop.count == 1):
            self.position = None
        elif loop.count == 1:  # a single test case
            self.position = self.single_position
        elif self.title in (cases.RISING, cases.FALLING):
            share = loop.index / loop.count
            self.position = share if self.title == cases.RISING else 1 - share
        elif self.title == cases.BOTH_ENDS:
            self.position = loop.index % 2
        else:
            self.position = 1 if self.bias == cases.HIGHEST else 0

    def leave(self) -> None:
        super().leave()
        self.position = self.single_position
        if self.title == cases.HEAVY_PATH:
            self.bias = cases.LOWEST
        if self.loops:
            self._set_position(self.loops[-1].loop)

    def retries(self, loop: Loop) -> bool:
        self.wasted += self.spent - self.spent_before_turn + 1
        self.spent, self.failures = self.spent_before_turn, self.failures + 1
        if self.is_biased and self.failures > MOST_FAILURES:
            return False  # The rules leave no room for this case.
        # The last of many distinct rows may have few values left to it.
        return loop.failures < MOST_FAILURES + 10 * loop.index and self.wasted < MOST_WASTED


def _weight(low: int, high: int) -> float:
    """Return how many values a number in this range counts as."""
    return max(1, len(str(max(-low, high))) / PLAIN_WIDTH)

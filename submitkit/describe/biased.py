"""The chooser of large inputs, which gives each call the values that its setting asks for."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat
from typing import Any

from submitkit.describe import patterns
from submitkit.describe import settings as to
from submitkit.describe.drawing import Builder, Drawing, Edge, Loop, Site, call_site, size_site
from submitkit.describe.dry_run import MOST_COMMANDS, DryRun, builder_title
from submitkit.describe.patterns import FEW_OPTIONS, Row
from submitkit.describe.sizing import MOST_VALUES, Caps, SizeChooser

PLAIN_WIDTH = 7  # A number or a word with more characters counts as more than one value.
MOST_FAILURES = 200  # how often one turn may fail
MOST_WASTED = 3_000_000  # how many values may be lost in all the failed turns
FAIR_SHUFFLE_BELOW = 1000  # A longer list gets a quicker shuffle.
FLOAT_RANGE = 1 << 50  # A float picks fairly among this many values.
NO_LOOP = Loop(1)


class BiasedChooser(SizeChooser):
    """A chooser that makes the input of one mix. A call falls back on chance where it must."""

    def __init__(
        self, settings: Mapping[Site, str], dry_run: DryRun, caps: Caps, attempt: int
    ) -> None:
        super().__init__(settings, dry_run, caps, attempt)
        self.wasted = self.spent_before_turn = self.failures = 0
        self.is_turn_biased = False  # A setting has decided a number of the current turn.
        self.biased_failures = 0
        self.shape = to.RANDOM  # of the current graph
        self.shaped_vertices = 0  # how many vertices the last shape has reached

    def _setting(self) -> str:
        return self.settings[call_site()]

    def _level(self, setting: str, low: int, high: int) -> int | None:
        """Return the one value that a setting gives to every item, if it is of that kind."""
        if setting == to.HALF_SIZE:
            size = min(max(self.dry_run.sizes.values(), default=0), self.caps.size)
            return max(low, min(high, int(size) // 2))
        return to.LEVELS[setting](low, high) if setting in to.LEVELS else None

    def _item(self, setting: str, index: int, count: int, low: int, high: int) -> int:
        if setting in to.COURSES:
            return low + to.COURSES[setting](index, count, high - low + 1)
        if setting != to.RANDOM and (level := self._level(setting, low, high)) is not None:
            return level
        if high - low < FLOAT_RANGE:
            return low + int(self.rng.random() * (high - low + 1))
        return self.rng.randint(low, high)

    def number(self, low: int, high: int) -> int:
        self.spent += 1
        loop, setting = self.loops[-1].loop if self.loops else NO_LOOP, self._setting()
        if loop.failures or (loop.count == 1 and self.attempt):
            setting = to.RANDOM  # The setting has been tried, and has broken a rule.
        elif setting != to.RANDOM:
            self.is_turn_biased |= setting not in self.dry_run.subsets
        elif loop.count == 1:  # Other cases try the ends of a single number.
            margin = (high - low) * 2 // 5
            low, high = low + margin, high - margin
        return self._item(setting, loop.index, loop.count, low, high)

    def numbers(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        has_kinds = high - low < FEW_OPTIONS and not distinct
        if has_kinds and (rows := self._pattern_rows(1, count, range(low, high + 1))):
            return rows[0]
        self.spend(count, _weight(low, high))
        setting = self._setting()
        # A list that is too regular may be why a turn has failed. An order does no such harm.
        if not count or (self.failures and setting not in (to.RISING, to.FALLING)):
            setting = to.RANDOM
        if setting == to.COLLIDING and not distinct and low <= 1 and min(count, high) > 8:
            return to.colliding(count, high)
        if setting in to.COURSES:
            offsets = map(to.COURSES[setting], range(count), repeat(count), repeat(high - low + 1))
            values = [low + offset for offset in offsets]
        elif count and (level := self._level(setting, low, high)) is not None:
            values = [level] * count
        else:
            return self._random(count, low, high, distinct)
        return to.spread_apart(values, high) if distinct else values

    def between(self, count: int, low: Any, high: Any) -> list[int]:
        """Choose a column of numbers. Either bound may be a list, with a value for each turn."""
        lows, highs = (end if isinstance(end, list) else [end] * count for end in (low, high))
        self.spend(count, _weight(lows[0], highs[0]))
        setting = self._setting()
        if setting in (to.HIGHEST, to.LOWEST):
            return highs if setting == to.HIGHEST else lows
        return list(map(self._item, repeat(setting), range(count), repeat(count), lows, highs))

    def numbers_for_loop(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        spent, values = self.spent, self.numbers(count, low, high, distinct)
        self.spent = spent  # Otherwise the first turn would seem to hold them all.
        return values

    def _random(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        if distinct or high - low >= FLOAT_RANGE:
            return super().numbers(count, low, high, distinct)
        return self.rng.choices(range(low, high + 1), k=count)

    def option(self, options: Sequence[Any]) -> Any:
        options = self._subset(options)
        return options[self.number(0, len(options) - 1)]

    def options(self, count: int, options: Sequence[Any]) -> list[Any]:
        options, setting = self._subset(options), self._setting()
        if isinstance(options, range) and options.step == 1 and len(options) > FEW_OPTIONS:
            return self.numbers(count, options.start, options.stop - 1, False)
        if len(options) == 1:
            self.spend(count)
            return [options[0]] * count
        if self.failures or not (setting in to.COURSES or setting in to.LEVELS):
            self.spend(count)
            return self.rng.choices(options, k=count)
        return list(map(options.__getitem__, self.numbers(count, 0, len(options) - 1, False)))

    def _subset(self, options: Sequence[Any]) -> Sequence[Any]:
        """Return the options that a setting such as "only push" leaves."""
        names = self.dry_run.subsets.get(self._setting())
        if names is None or self._is_retrying() or options[MOST_COMMANDS:]:
            return options
        return [one for one in options if str(one) in names] or options

    def grid(self, height: int, width: int, cells: Sequence[Any]) -> list[Row]:
        if self._setting() in to.PERIODIC and height > 1 and not self.failures:
            self.spend((height - 1) * width)
            row = self.options(width, cells)
            return [row[:] for _ in range(height)]
        return self._pattern_rows(height, width, cells) or super().grid(height, width, cells)

    def words(self, count: int, low: int, high: int, cells: Sequence[Any]) -> list[Row]:
        return self.grid(count, self.size(low, high), cells)

    def word_list(self, count: int, low: int, high: int, letters: str) -> list[str]:
        length, setting = self.length(low, high), self._setting()
        self.spend(count, max(1, length / PLAIN_WIDTH))
        letters = "".join(self._subset(letters))[: 3 if setting == to.FEW_VALUES else None]
        if setting in (to.HIGHEST, to.LOWEST, *to.PERIODIC):
            return ["".join(self.grid(1, length, letters)[0])] * count
        # Random bytes become letters many times faster than `choices` picks them.
        table = bytes(byte % len(letters) for byte in range(256))
        noise = self.rng.getrandbits(8 * (count * length + 1)).to_bytes(count * length + 1, "big")
        text = noise.translate(table).decode("latin-1").translate(letters)
        is_mixed = self.settings.get(size_site(len(self.loops) + 1)) == to.RANDOM
        lengths = self._random(count, low, length, False) if is_mixed else [length] * count
        found = [text[i * length : i * length + one] for i, one in enumerate(lengths)]
        if setting in (to.RISING, to.FALLING):
            found.sort(reverse=setting == to.FALLING)
        return found

    text_list = Drawing._texts_from_pool

    def builder(self, builders: Sequence[Builder], always: bool) -> Builder | None:
        # With the same seed, cases that a builder makes alike come out equal, and count as repeats.
        self.rng.seed(self.attempt)
        setting = self._setting()
        named = (one for one in builders if builder_title(one) == setting)
        return next(named, builders[0] if always else None)

    def _pattern_rows(self, count: int, width: int, cells: Sequence[Any]) -> list[Row]:
        """Return `count` rows of the call's pattern, or [] if it has none for such cells."""
        setting = self._setting()
        if not setting.startswith(patterns.GRIDS) or self.failures or not width:
            return []
        pattern = patterns.grid_patterns(cells).get(setting)
        rows, height = range(count), count
        if count == 1 and self.loops:  # A loop is making the grid row by row.
            loop = self.loops[-1].loop
            rows, height = range(loop.index, loop.index + 1), loop.count
        self.spend(count * width if pattern else 0)
        return [pattern(i, height, width) for i in rows] if pattern else []

    def mark_positions(self, count: int, room: int) -> list[int]:
        """Choose positions in a grid. Unless the grid is random, the first two are its ends."""
        positions = self.ranks(count, room, True)
        if self._setting() == to.RANDOM:
            return positions
        return list(dict.fromkeys([0, room - 1, *positions]))[:count]

    def ranks(self, count: int, room: int, distinct: bool) -> list[int]:
        return self._random(count, 0, room - 1, distinct)

    def shuffled(self, items: Iterable[Any]) -> list[Any]:
        """Shuffle a graph's vertices or edges, unless it has a shape, which keeps its order."""
        mixed = list(items)
        count = len(mixed)
        if self.shape == patterns.SHUFFLED_PATH and count > 2:
            return [mixed[0], *super().shuffled(mixed[1:-1]), mixed[-1]]
        if self.shape != to.RANDOM:
            return mixed
        if count < FAIR_SHUFFLE_BELOW:
            return super().shuffled(mixed)
        # Long strides separate all neighbours too, and are far quicker than a fair shuffle.
        stride = int(count * (0.3 + 0.4 * self.rng.random()))
        while math.gcd(stride, count) > 1:
            stride += 1
        return [mixed[at % count] for at in range(stride, stride * (count + 1), stride)]

    def flipped(self, edges: list[Edge], may_flip: bool) -> list[Edge]:
        """Swap the ends of edges at random, unless the shape needs them to point one way.

        A chain's far end comes first, so that each pass over its edges gains only one step.
        """
        if self.shape == to.CHAIN:
            return edges[::-1]
        return super().flipped(edges, may_flip and self.shape not in patterns.ONE_WAY)

    def begin_graph(self, vertices: int, edges: int, shapes: Sequence[str]) -> None:
        self.spend(edges, 2 * max(1, self.caps.values / MOST_VALUES))
        self.shape = self._setting() if self._setting() in shapes else to.RANDOM
        if self.shape in (patterns.PATH, patterns.STAR, to.CHAIN, to.CYCLE):
            self.shaped_vertices = min(vertices, edges if self.shape == to.CYCLE else edges + 1)

    def parents(self, count: int) -> list[int]:
        if self.shape != to.RANDOM:
            return patterns.parents(self.shape, count)
        uniform = self.rng.random
        return [int(uniform() * child) for child in range(1, count + 1)]

    def first_edges(self, n: int, m: int) -> Iterable[Edge]:
        return () if self.shape == to.RANDOM else patterns.first_edges(self.shape, n, m)

    def turn(self, loop: Loop) -> None:
        super().turn(loop)
        self.spent_before_turn, self.is_turn_biased = self.spent, False

    def retries(self, loop: Loop) -> bool:
        self.wasted += self.spent - self.spent_before_turn + 1
        self.spent, self.failures = self.spent_before_turn, self.failures + 1
        self.biased_failures += self.is_turn_biased
        if self.biased_failures > MOST_FAILURES:
            return False  # The rules leave no room for this mix.
        # The last of many distinct rows may have few values left to it.
        return loop.failures < MOST_FAILURES + 10 * loop.index and self.wasted < MOST_WASTED


def _weight(low: int, high: int) -> float:
    """Return how many values a number in this range counts as."""
    return max(1, len(str(max(-low, high))) / PLAIN_WIDTH)

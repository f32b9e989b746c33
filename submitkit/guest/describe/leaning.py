"""The chooser of large inputs: it takes the worst value for one named case."""

from __future__ import annotations

import math
import random
from typing import Any, Iterable, Sequence

from submitkit.guest.describe import survey as case
from submitkit.guest.describe.drawing import Drawing
from submitkit.guest.describe.loops import Loop, call_site
from submitkit.guest.wire import BY_THE_LIMIT

# An input must be made in seconds. Test cases with no total get less, as they do from judges.
MOST_VALUES, MOST_IN_CASES = 5_000_000, 1_000_000
PLAIN_WIDTH = 7  # characters; a longer number counts as more than one value
ABSURD = 10**9  # no machine holds a list that is longer
PATIENCE, MOST_WASTED = 200, 3_000_000  # failures of one turn, and the values lost in all of them
EXACT = 1 << 50  # a float picks fairly among so many
BY_THE_RULES = "its rules"
LEANS = case.HIGHEST, case.LOWEST, case.BOTH_ENDS, case.RISING, case.FALLING


class TooLarge(BaseException):
    def __init__(self, ratio: float, turns: int = 0) -> None:
        """`turns`: if the sizes of a loop's turns add up to too much, how many of them fit."""
        self.ratio, self.turns = ratio, turns


class Caps:
    """The most for the sizes that count a loop with sizes in it, and for all the others."""

    def __init__(self, most: float, free: int = 0) -> None:
        """`free` is a size that stays at its highest."""
        self.turns = self.size = most
        self.free = free
        self.why = ""

    def fit(self, leaning: Leaning, excess: TooLarge) -> bool:
        """Lowers one of them towards the kit's limit. Returns False if none can be lowered."""
        is_many = leaning.title == case.MANY
        if 0 < excess.turns < leaning.most_turns <= self.turns and not is_many:
            self.turns = excess.turns
            return True
        share = 0.98 / math.sqrt(excess.ratio)  # two sizes may multiply, so it takes a few steps
        return self.cut(leaning, share, "their number" if is_many else BY_THE_LIMIT)

    def cut(self, leaning: Leaning, share: float, why: str = BY_THE_RULES) -> bool:
        if leaning.largest > 1:
            self.size, self.why = int(leaning.largest * share), why
        elif 1 < leaning.most_turns <= self.turns:
            self.turns = int(leaning.most_turns * share)
        else:
            return False
        return True


class Leaning(Drawing):
    """`place` is where in its range the next number lies, from 0 to 1; None for anywhere."""

    def __init__(self, title: str, survey: case.Survey, caps: Caps, attempt: int) -> None:
        super().__init__(random.Random(attempt), 0)
        self.title, self.survey, self.caps, self.attempt = title, survey, caps, attempt
        self.leans, self.is_ordered = title in LEANS, title in (case.PATH, case.STAR)
        # Numbers outside any list are at their highest, unless that has been tried and dropped.
        middle = 0.4 + self.rng.random() / 5
        self.outside = None if attempt else middle if title == case.RANDOM else 1.0
        self.place: float | None = self.outside
        self.loops: list[tuple[Loop, int, int | None]] = []  # what was spent before, and its size
        self.sizes: dict[int, int] = {}  # the latest value of each
        self.spent = self.wasted = self.turn_began = self.failures = 0
        self.largest = self.most_turns = 0  # of the sizes that could be lower, of each kind
        self.has_lists = self.is_short = False
        self.extent = ""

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
        if self.title != case.MANY:
            most = 1 if site in survey.factors else min(most, survey.fitting.get(site, most))
        self.most_turns = int(max(low, min(high, most)))
        self.is_short |= self.most_turns < high
        return self.most_turns

    def _size(self, site: int, low: int, high: int) -> int:
        survey, title = self.survey, self.title
        if site in survey.areas and title != case.HIGHEST_SINGLES:  # one row, or a square
            high = min(high, 1 if title == case.BOTH_ENDS else math.isqrt(int(survey.areas[site])))
        if survey.is_part(site) and title in (case.RANDOM, case.PATH, case.STAR):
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
        if self.title == case.WIDEST and not self.failures:
            site = call_site()
            place = 1 if site in self.survey.ends else 0 if site in self.survey.starts else place
        if place is None:
            if high - low < EXACT:
                return low + int(self.rng.random() * (high - low + 1))
            return self.rng.randint(low, high)
        if self.title == case.BOTH_ENDS:
            self.place = 1 - place
        return min(high, low + (high - low + 1) * int(place * EXACT) // EXACT)

    def numbers(self, count: int, low: int, high: int, distinct: bool) -> list[int]:
        self.spend(count, max(1, len(str(max(-low, high))) / PLAIN_WIDTH))
        title, room = self.title, high - low + 1
        if title in (case.RISING, case.FALLING):
            values = [low + i * room // count for i in range(count)]
            return values if title == case.RISING else values[::-1]
        if self.leans and not self.failures:
            lows = [*range(low, low + count)] if distinct else [low] * count
            highs = [*range(high, high - count, -1)] if distinct else [high] * count
            if title == case.BOTH_ENDS:
                return [(highs if i % 2 else lows)[i // 2] for i in range(count)]
            return highs if title == case.HIGHEST else lows
        if title == case.COLLIDING and not distinct and low <= 1 and min(count, high) > 8:
            return colliding(count, high)
        return self._random(count, low, high, distinct)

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
        if self.title == case.COLLIDING or self.failures:
            self.spend(count)
            return self.rng.choices(options, k=count)
        return [options[i] for i in self.numbers(count, 0, len(options) - 1, False)]

    def _only(self, options: Sequence[Any]) -> list[Any]:
        if not self.title.startswith("only ") or self._is_retrying():
            return []
        return [one for one in options[: case.FEW] if self.title == f"only {one}"][:1]

    def ranks(self, count: int, room: int, distinct: bool) -> list[int]:
        return self._random(count, 0, room - 1, distinct)

    def shuffled(self, items: Iterable[Any]) -> list[Any]:
        return list(items) if self.is_ordered else super().shuffled(items)

    def begin_graph(self, vertices: int, edges: int) -> None:
        self.spend(edges, 2)
        if self.is_ordered:
            self.extent = f" of {min(vertices, edges + 1):,} vertices"

    def parent(self, child: int) -> int:
        if self.is_ordered:
            return child - 1 if self.title == case.PATH else 0
        return int(self.rng.random() * child)

    def first_edges(self, n: int) -> Iterable[tuple[int, int]]:
        if self.title == case.PATH:
            return ((i, i + gap) for gap in range(1, n) for i in range(n - gap))
        return ((i, j) for i in range(n * self.is_ordered) for j in range(i + 1, n))

    def spend(self, count: int, weight: float = 1) -> None:
        _require_sane(count if count in self.sizes.values() else 0)  # a product can be cut
        self.has_lists = True
        self.spent += int(count * weight)
        if self.spent > MOST_VALUES:
            raise TooLarge(self.spent / MOST_VALUES)

    def enter(self, loop: Loop) -> None:
        _require_sane(loop.count)
        outer = (site for site in self.survey.outer if self.sizes.get(site) == loop.count)
        self.loops.append((loop, self.spent, next(outer, None)))
        self.has_lists = True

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
        elif self.title in (case.RISING, case.FALLING):
            share = loop.index / loop.count
            self.place = share if self.title == case.RISING else 1 - share
        elif self.title == case.BOTH_ENDS:
            self.place = loop.index % 2
        else:
            self.place = int(self.title == case.HIGHEST)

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
        if self.loops:
            self._lean(self.loops[-1][0])

    def retries(self, loop: Loop) -> bool:
        self.wasted += self.spent - self.turn_began + 1
        self.spent, self.failures = self.turn_began, self.failures + 1
        if self.leans and self.failures > PATIENCE:  # the rules leave no room for this case
            return False
        # The last of many distinct rows may have few values left to it.
        return loop.failures < PATIENCE + 10 * loop.index and self.wasted < MOST_WASTED


def _require_sane(count: int) -> None:
    if count > ABSURD:
        raise OverflowError(f"{count:,} values are too many for any input; the limit is {ABSURD:,}")


def colliding(count: int, high: int) -> list[int]:
    """Keys that fill the slots where CPython's dict looks for 1, and then 1 again and again."""
    slots = 1 << (min(count, high - 1).bit_length() - 1)
    keys, slot = [slots + 1], 1
    while len(keys) < slots // 2:
        slot = (5 * slot + 1) % slots
        keys.append(slot or slots)
    return keys + [1] * (count - len(keys))

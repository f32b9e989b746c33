"""Where new choices come from: fair chance, or a lean towards the values that break programs."""

from __future__ import annotations

import random
from bisect import bisect_left
from typing import Iterable

BIASED_DRAWS = 2000  # later ones are fair, so that a generator that retries still ends


class Improviser:
    def __init__(self, seed: int, numbers: Iterable[int] = ()) -> None:
        """`numbers` stand in the solution or the reference, so something changes there."""
        self.numbers = sorted(
            {sign * (n + step) for n in numbers for step in (-1, 0, 1) for sign in (1, -1)}
        )
        self.source = random.Random(seed)
        self.chance = self.source.random
        self.leans = (
            self.lowest,
            self.highest,
            self.edge,
            self.small,
            self.any_scale,
            self.repeat,
            self.known,
        )

    def start(self, taken: list[int], bounds: list[int]) -> None:
        """Begin an input, whose choices will be appended to these lists.

        Half of the inputs are fair. Each other has a main lean and a rarer one, which decide a
        share of its draws. That gives it a character: all equal, all small, all at the ends.
        """
        chance, self.taken, self.bounds = self.chance, taken, bounds
        self.bias = min(0.95, 3 * chance() - 1.5)
        if self.bias > 0:
            self.main, self.rare = (self.leans[int(chance() * len(self.leans))] for _ in range(2))
            self.rare_share = chance() ** 3
            self.few = 2 << int(chance() * 5)  # what `small` means
            self.fair_draws = int(chance() * 3)  # the first draws are usually lengths

    def choice(self, bound: int, corner: int, fair: int | None, low: int | None) -> int:
        """`corner` is a second end of the range; `fair`, the choice if no lean applies;
        `low`, the start of the range if it is one of whole numbers.
        """
        chance = self.chance
        may_lean = self.bias > 0 and self.fair_draws <= len(self.taken) < BIASED_DRAWS
        if may_lean and chance() < self.bias:
            lean = self.rare if chance() < self.rare_share else self.main
            self.low = low
            return max(0, lean(bound, corner))
        if fair is not None:
            return fair
        return int(chance() * bound) if bound < 1 << 32 else self.source.randrange(bound)

    def lowest(self, bound: int, corner: int) -> int:
        return 0

    def highest(self, bound: int, corner: int) -> int:
        return bound - 1

    def edge(self, bound: int, corner: int) -> int:
        return (0, 1, corner, corner - 1, bound - 2, bound - 1, bound - 1)[int(self.chance() * 7)]

    def small(self, bound: int, corner: int) -> int:
        return int(self.chance() * min(bound, self.few))

    def any_scale(self, bound: int, corner: int) -> int:
        power = 1 << int(self.chance() * bound.bit_length())
        if self.chance() < 0.2:
            return power - int(self.chance() * 3)
        return self.source.randrange(min(bound, 2 * power))

    def repeat(self, bound: int, corner: int) -> int:
        earlier = -1 if self.few < 8 else int(self.chance() * len(self.taken))
        if self.taken and self.bounds[earlier] == bound:
            return self.taken[earlier] + (self.chance() < 0.1)
        return self.source.randrange(bound)

    def known(self, bound: int, corner: int) -> int:
        low = self.low or 0
        first, stop = bisect_left(self.numbers, low), bisect_left(self.numbers, low + bound)
        if self.low is None or first == stop:
            return self.edge(bound, corner)
        number, high = self.numbers[first + int(self.chance() * (stop - first))], low + bound - 1
        # The choices go 0, 1, -1, 2, … as far as the range has both signs (see Choices.around).
        if corner and 2 * abs(number) <= corner:
            return 2 * number - 1 if number > 0 else -2 * number
        return high - number if high < -low else number - low

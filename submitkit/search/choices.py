"""A random.Random that records each draw as a small integer, and can replay any list of them.

Choice 0 is always the simplest outcome: the number nearest zero, the first item, no shuffling.
"""

import math
import random
from bisect import bisect, bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from submitkit.search.words import Speller

MOST_DRAWS = 1_000_000  # for one input
BIASED_DRAWS = 2000  # Later ones are fair, so that a generator that retries still ends.
# In a sequence these stand for the ends of a range. One with both signs has three (see `around`).
LAST, BELOW_ZERO, ABOVE_ZERO = -1, -2, -3
FLOAT_STEPS = 1 << 40  # With more, the highest would let uniform(1, 9) round up to 9.
Constants = Sequence[int | str]  # of the solution and the reference, at which something changes


class Sampler:
    """Where new choices come from: fair chance, or a bias to the values that break programs."""

    def __init__(self, seed: int, constants: Constants = ()) -> None:
        numbers = [one for one in constants if isinstance(one, int)]
        self.numbers = sorted(
            {sign * (n + step) for n in numbers for step in (-1, 0, 1) for sign in (1, -1)}
        )
        self.source = random.Random(seed)
        self.chance = self.source.random
        self.speller = Speller(self.source, (one for one in constants if isinstance(one, str)))
        self.biases = (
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

        Half of the inputs are fair. Each other has a main bias and a rarer one, which decide a
        share of its draws. That gives it a character: all equal, all small, all at the ends.
        """
        chance, self.taken, self.bounds = self.chance, taken, bounds
        self.speller.start()
        self.biased_share = min(0.95, 3 * chance() - 1.5)
        if self.biased_share > 0:
            self.main, self.rare = (self.biases[int(chance() * len(self.biases))] for _ in range(2))
            self.rare_share = chance() ** 3
            self.few = 2 << int(chance() * 5)  # what `small` means
            self.fair_draws = int(chance() * 3)  # The first draws are usually lengths.

    def choice(self, bound: int, corner: int, fair: int | None, low: int | None) -> int:
        """Draw a new choice below `bound`.

        `corner` is a second end of the range, and `fair` is the choice if no bias applies. `low` is
        the start of the range, if that is one of whole numbers.
        """
        chance = self.chance
        may_be_biased = self.biased_share > 0 and self.fair_draws <= len(self.taken) < BIASED_DRAWS
        if may_be_biased and chance() < self.biased_share:
            bias = self.rare if chance() < self.rare_share else self.main
            self.low = low
            return max(0, bias(bound, corner))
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


class Overrun(BaseException):
    """The generator drew more often than it may."""


class Choices(random.Random):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self.sampler = Sampler(seed)
        self.ceiling = math.inf  # for every choice but a float's, where large values are too slow
        self.start((), True, 10**9)

    def start(self, prefix: Sequence[int | None], is_random: bool, cap: int) -> None:
        """Begin an input: replay `prefix` (None: draw anew), then draw at random or give zeros."""
        self.prefix, self.is_random, self.cap = prefix, is_random, cap
        self.taken: list[int] = []
        self.bounds: list[int] = []
        self.gauss_next = None
        self._planned: list[int] = []  # the next new choices, in reverse order
        self._has_planned = False  # The next word has had its chance of a plan.
        self.sampler.start(self.taken, self.bounds)

    def draw(
        self, bound: int, corner: int = 0, fair: int | None = None, low: int | None = None
    ) -> int:
        """Draw a choice below `bound`.

        One out of range is clamped, so any list of choices replays.
        """
        index = len(self.taken)
        if index >= self.cap:
            raise Overrun
        if bound > self.ceiling and bound != FLOAT_STEPS and index < BIASED_DRAWS:
            bound = int(self.ceiling)
        choice = self.prefix[index] if index < len(self.prefix) else None if self.is_random else 0
        if self._planned:
            planned = self._planned.pop()
            choice = planned if choice is None else choice
        if choice is None:
            choice = self.sampler.choice(bound, corner, fair, low)
        elif choice < 0:
            choice = {LAST: bound - 1, BELOW_ZERO: corner, ABOVE_ZERO: max(0, corner - 1)}[choice]
        if choice >= bound:
            choice = bound - 1
        self.taken.append(choice)
        self.bounds.append(bound)
        return choice

    def plan_word(self, low: int, high: int, letters: str) -> None:
        """Note that a length from `low` to `high` is drawn next, and then so many letters."""
        self._has_planned = True
        if word := self._spelt(low, high, letters):
            self._planned = [*map(letters.index, reversed(word)), len(word) - low]

    def _spelt(self, low: int, high: int, letters: str) -> str:
        is_new = self.is_random and len(self.taken) >= len(self.prefix)
        return self.sampler.speller.word(low, high, letters) if is_new else ""

    def explains(self, error: BaseException | None) -> bool:
        """Check whether a generator's crash comes of draws that real chance would never make."""
        if isinstance(error, RecursionError):
            return self.sampler.biased_share > 0 or bool(self.prefix) or not self.is_random
        return (0, FLOAT_STEPS) in zip(self.taken, self.bounds)  # as in log(random())

    def around(self, zero: int, count: int, low: int | None) -> int:
        """Draw an index below `count`, chosen in the order zero, zero + 1, zero - 1, zero + 2, …"""
        zero = min(zero, count - 1)
        reach = min(zero, count - 1 - zero)
        choice = self.draw(count, 2 * reach, None, low)
        if choice <= 2 * reach:
            return zero + (choice + 1) // 2 if choice % 2 else zero - choice // 2
        return choice if reach == zero else count - 1 - choice

    def randint(self, a: int, b: int) -> int:
        if type(a) is type(b) is int and 0 <= a <= b:
            return a + self.draw(b - a + 1, 0, None, a)
        return self.randrange(a, b + 1)

    def randrange(self, start: Any, stop: Any = None, step: Any = 1) -> int:
        ends = (0, start, step) if stop is None else (start, stop, step)
        values = range(*(int(end) if end == int(end) else end for end in ends))  # 1e9 is allowed
        if not values:
            raise ValueError(f"empty range for randrange({values.start}, {values.stop})")
        count = (values[-1] - values[0]) // values.step + 1  # len() fails past 2**63
        low = values.start if values.step == 1 else None
        return values[self.around(max(0, -values[0] // values.step), count, low)]

    def getrandbits(self, k: int) -> int:
        return self.draw(1 << k)

    def random(self) -> float:
        return self.draw(FLOAT_STEPS) / FLOAT_STEPS

    def choice(self, seq: Any) -> Any:
        if not len(seq):
            raise IndexError("cannot choose from an empty sequence")
        if type(seq) is range:
            return self.randrange(seq.start, seq.stop, seq.step)
        return seq[self.draw(len(seq))]

    def choices(
        self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[Any]:
        if weights is None and cum_weights is None:
            if type(population) is str and not self._has_planned:
                self._planned = list(map(population.index, self._spelt(k, k, population)[::-1]))
            self._has_planned = False
            return [self.choice(population) for _ in range(k)]
        sums = list(accumulate(weights) if cum_weights is None else cum_weights)
        if len(sums) != len(population) or sums[-1] <= 0:
            raise ValueError("choices needs a weight for each item, and a total above zero")
        possible = [i for i, (low, high) in enumerate(zip([0, *sums], sums)) if high > low]
        tops = [sums[i] for i in possible]
        picks = (bisect(tops, self.sampler.chance() * float(tops[-1])) for _ in range(k))
        return [population[possible[self.draw(len(tops), 0, pick)]] for pick in picks]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if counts is not None:
            population = [item for item, n in zip(population, counts) for _ in range(n)]
        elif isinstance(population, (set, frozenset)):
            population = list(population)
        if not 0 <= k <= len(population):
            raise ValueError("sample larger than the population, or negative")
        moved: dict[int, int] = {}  # a shuffle of the first k places, without copying the rest
        picked, is_range = [], type(population) is range and population.step == 1
        for i in range(k):
            j = i + self.draw(len(population) - i, 0, None, population[i] if is_range else None)
            picked.append(population[moved.get(j, j)])
            moved[j] = moved.get(i, i)
        return picked

    def shuffle(self, x: Any) -> None:  # type: ignore[override, unused-ignore]
        for i in range(len(x) - 1):
            j = i + self.draw(len(x) - i)
            x[i], x[j] = x[j], x[i]

    def seed(self, a: Any = None, version: int = 2) -> None:
        """Do nothing, since the run's own seed decides."""


def record_random_module(rng: random.Random) -> None:
    """Make `random.randint` and the rest draw from `rng`."""
    for name in random.__all__:
        if name[0].islower():
            setattr(random, name, getattr(rng, name))

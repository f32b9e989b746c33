"""The order of the inputs above the small ones: from size to size, while the reference keeps up."""

import random

from submitkit.search.inputs import Generator, Input, Request, Seen
from submitkit.search.stream import Coverage

TOP = 1000  # a longer recipe would be too slow to shrink; the worst cases go on from there
MOST_DRAWS = 10_000  # for one input
ROUND_INPUTS = 32
GROWTH = 1.3  # of the sizes, from one round to the next


class Climb:
    """It stands in for a Stream. At the top it starts again from the bottom."""

    coverage, is_repeatable, illegal = Coverage(), True, 0

    def __init__(self, generator: Generator, bottom: int, top: int, seed: int) -> None:
        self._generator, self._bottom, self._top = generator, bottom, top
        self._rng, self._seen, self._size = random.Random(seed), Seen(19), bottom

    def next_round(self, top: int, deadline: float) -> list[Input] | None:
        low = self._size if self._size < self._top else self._bottom
        self._size = min(self._top, int(low * GROWTH) + 1)
        sizes = sorted(self._rng.randint(low, self._size) for _ in range(ROUND_INPUTS))
        self._generator.send([Request([size], True, MOST_DRAWS) for size in sizes], deadline)
        made = self._generator.receive()
        if 2 * sum(one.is_cut_short for one in made) > len(made):
            self._top = max(self._bottom + 1, low)
        return [one for one in made if one.text is not None and self._seen.add(one.text)]

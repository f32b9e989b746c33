"""The order in which inputs are tried: all of the smallest sizes, and random ones beyond.

Nothing here depends on the clock, so one seed gives one order.
"""

import math
import random
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from submitkit.search.inputs import Generator, Made, Request, Seen

FIRST = 32  # inputs enumerated before any random one
RAMP = 32  # random inputs over which the size doubles, until it is the largest
ROUND = 1024
ROUND_DRAWS = 50_000
STALE = 20_000  # tries without a new input that end a run
COUNTABLE = 100_000  # a size with more recipes than this is not enumerated to the end
TASTE = 256  # but for this many
LISTED_DRAWS = 1000  # at most, in an enumerated input: a generator that retries spins on zeros


class Coverage(NamedTuple):
    size: int = 0
    inputs: int = 0


class Enumeration:
    """Every recipe of size 1, then of size 2, and so on, the simplest first."""

    def __init__(self) -> None:
        self.size, self.coverage, self.is_whole = 0, Coverage(), True
        self._inputs: set[int] = set()
        self._next_size()

    def _next_size(self) -> None:
        self.size += 1
        self._queue: deque[tuple[int, ...]] = deque([(self.size,)])
        self._count, self._endless = 0, False

    def take(self, count: int) -> list[Request]:
        count = min(count, len(self._queue))
        return [Request(self._queue.popleft(), False, LISTED_DRAWS) for _ in range(count)]

    def record(self, requests: list[Request], made: list[Made]) -> None:
        for request, (given, recipe, bounds) in zip(requests, made):
            self._count += 1
            self._endless |= given is None or math.prod(bounds[:64]) > COUNTABLE
            if self.is_whole:
                self._inputs.add(hash(given))
            # Each recipe has one parent: 1 follows a padded 0, and 2c and 2c + 1 follow a last c.
            for i in range(max(1, len(request.recipe) - 1), len(recipe)):
                if len(self._queue) > (TASTE if self._endless else COUNTABLE):
                    self._endless = True
                    break
                for choice in (2 * recipe[i], 2 * recipe[i] + 1) if recipe[i] else (1,):
                    if choice < bounds[i - 1]:
                        self._queue.append((*recipe[:i], choice))
        self._endless |= self._count > COUNTABLE or len(made) < len(requests)
        if not self._queue or (self._endless and self._count >= TASTE):
            self.is_whole &= not self._endless
            if self.is_whole:
                self.coverage = Coverage(self.size, len(self._inputs))
            self.is_whole &= len(self._inputs) < COUNTABLE
            self._next_size()


class Stream:
    def __init__(self, generator: Generator, top: int, seed: int) -> None:
        self.top = top  # the largest size; the caller may lower it
        self.coverage = Coverage()  # of the rounds that the caller has finished with
        self.is_repeatable = True
        self._generator, self._rng = generator, random.Random(seed)
        self._enumeration, self._seen = Enumeration(), Seen()
        self._listed = self._drawn = self._stale = 0
        self._ordered: list[Request] = []
        self._ready: list[Made] | None = None

    def rounds(self, deadline: float) -> Iterator[list[Made]]:
        """New inputs, a few hundred at a time. The next are being made while these are tried."""
        self._deadline, top = deadline, self.top
        self._check_repeatable()
        self._order(8, 1)
        while self._ordered or self._ready is not None:
            self.prepare()
            new, self._ready, coverage = self._ready or [], None, self._enumeration.coverage
            yield new
            if self.is_repeatable and self.top == top:  # a lower top means inputs were skipped
                self.coverage = coverage

    def prepare(self) -> None:
        """Get the next round ready, if it is not. The caller may do this while it waits."""
        if self._ready is not None or not self._ordered:
            return
        made, add = self._generator.receive(), self._seen.add
        if listed := [request for request in self._ordered if not request.improvise]:
            self._enumeration.record(listed, made[: len(listed)])
        self._ready = new = [one for one in made if one.input is not None and add(one.input)]
        self._stale = 0 if new else self._stale + len(made)
        cost = 1 + sum(len(one.recipe) + len(one.input or b"") // 16 for one in made)
        most = RAMP if self._drawn and self._is_growing() else ROUND
        count = max(2, min(most, 2 * len(made) + 8, len(made) * ROUND_DRAWS // cost))
        # Where random inputs mostly repeat, the space is small and worth listing.
        self._order(count, 0.5 if 2 * len(new) < len(made) else 0.1)

    def _order(self, count: int, share: float) -> None:
        self._ordered = self._plan(count, share) if self._stale < STALE else []
        if self._ordered:
            self._generator.send(self._ordered, self._deadline)

    def _check_repeatable(self) -> None:
        """Randomness that is not recorded, such as os.urandom, voids any claim of coverage."""
        sizes = {1, min(3, self.top)}
        made = self._generator.make([Request([size], False, LISTED_DRAWS) for size in sizes] * 8)
        self.is_repeatable = len({(one.size, one.input) for one in made}) == len(sizes)

    def _plan(self, count: int, share: float) -> list[Request]:
        enumeration = self._enumeration
        first = self._listed < FIRST
        wanted = count if first else math.ceil(count * share)
        listed = enumeration.take(wanted) if enumeration.size <= self.top else []
        self._listed += len(listed)
        covered = enumeration.coverage.size if self.is_repeatable else 0
        if (first and listed) or covered >= self.top:
            return listed
        sizes = (max(covered + 1, self._size()) for _ in range(count - len(listed)))
        return listed + [Request([size], True) for size in sizes]

    def _size(self) -> int:
        self._drawn += 1
        if self._is_growing():
            return min(self.top, math.ceil(2 ** (self._drawn / RAMP)))
        return any_size(self._rng, self.top)

    def _is_growing(self) -> bool:
        return self._drawn < RAMP * math.log2(self.top)


def any_size(rng: random.Random, top: int) -> int:
    """The largest, a uniform one or a log-uniform one, a third of the time each."""
    kind, share = divmod(3 * rng.random(), 1)
    return (
        top
        if kind == 0
        else min(top, 1 + int(top * share) if kind == 1 else int((top + 1) ** share))
    )

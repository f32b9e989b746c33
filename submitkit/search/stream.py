"""The order in which inputs are tried.

The first few go from the least size to the top one, and every search tries them, however slow the
solution is. The tiny edges come next, since a reference that stalls on larger inputs could leave no
time for them. Then the opening goes up through the sizes. After it come all inputs of the smallest
sizes, listed among random ones of any size. Changed copies of an input that has reached a rare line
take the place of some random ones.

Nothing here depends on the clock, so one seed gives one order.
"""

import math
import random
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from submitkit.search.choices import ABOVE_ZERO, BELOW_ZERO, LAST
from submitkit.search.trials import Generator, Input, InputSet, Request

FIRST_FEW = 4  # inputs
OPENING = 30  # inputs, with the edges
OPENING_SIZES = 8
ROUND_INPUTS = 4096  # at most
ROUND_DRAWS = 100_000  # about
STALE = 20_000  # tries without a new input that end a run
COUNTABLE = 100_000  # A size with more sequences than this is not listed to the end,
SIMPLEST = 256  # but only this many of its simplest
LISTED_DRAWS = 1000  # at most, in a listed input: a generator that retries spins on zeros
EDGE_DRAWS = 200  # Later ones are zeros.
FAVOURED, CHANGED_COPIES = 24, 250  # inputs that wait to be changed, and the copies of each
EARLIER_SHARE = 0.2  # of a round, added for more copies of those inputs while no new one waits
# These are for the sizes past the small ones.
LARGER_INPUTS = 32  # in one round
LARGER_DRAWS = 10_000  # for one input. With more, it would be too slow to shrink by its choices.
GROWTH = 1.3  # of the sizes, from one round to the next


def first_few(top: int) -> list[Request]:
    """Ask for the simplest input, then random ones whose first draws, the sizes, are highest."""
    sequences = [[math.isqrt(top), LAST], [top, LAST], [top, LAST, LAST]]
    return [Request([1], False, LISTED_DRAWS), *(Request(sequence, True) for sequence in sequences)]


def edges(top: int) -> list[Request]:
    """Ask for the least sizes, with all values at their ends. The simplest values come first.

    The first few draws are usually the sizes, so a sequence takes the last choice for those, and
    one and the same end for all the rest.
    """
    tiny = [size for size in (1, 2, 3) if size <= top]
    sequences = [[size, LAST] for size in tiny[1:]]
    for size in tiny[:2]:
        sequences += [[size, *[LAST] * sizes] for sizes in (2, 3, 1)]
        sequences += [[size, LAST, *[end] * EDGE_DRAWS] for end in (BELOW_ZERO, ABOVE_ZERO)]
        sequences += [[size, LAST, 0, *[LAST] * EDGE_DRAWS]]
    sequences += [[size, *[LAST] * EDGE_DRAWS] for size in tiny]
    return [Request(sequence, False, LISTED_DRAWS) for sequence in sequences]


class Coverage(NamedTuple):
    """Every input up to this size was among those given, and there are this many."""

    size: int = 0
    inputs: int = 0


class Enumeration:
    """Every choice sequence of size 1, then of size 2, and so on, the simplest first.

    Which choices a sequence has is known only once it is replayed, so the sequences form a tree
    that is found as it is walked. Its root is all zeros.
    """

    def __init__(self) -> None:
        self.size, self.coverage, self.is_whole = 0, Coverage(), True
        self._texts: set[int] = set()
        self._next_size()

    def _next_size(self) -> None:
        self.size += 1
        self._queue: deque[tuple[int, ...]] = deque([(self.size,)])
        self._count, self._endless = 0, False

    def take(self, count: int) -> list[Request]:
        count = min(count, len(self._queue))
        return [Request(self._queue.popleft(), False, LISTED_DRAWS) for _ in range(count)]

    def record(self, requests: list[Request], inputs: list[Input]) -> None:
        for request, one in zip(requests, inputs):
            text, sequence, bounds, _ = one
            self._count += 1
            self._endless |= one.is_cut_short or math.prod(bounds[:64]) > COUNTABLE
            if self.is_whole and text is not None:
                self._texts.add(hash(text))
            # Each sequence has one parent: 1 follows a padded 0, and 2c and 2c + 1 follow a last c.
            for i in range(max(1, len(request.sequence) - 1), len(sequence)):
                if len(self._queue) > (SIMPLEST if self._endless else COUNTABLE):
                    self._endless = True
                    break
                for choice in (2 * sequence[i], 2 * sequence[i] + 1) if sequence[i] else (1,):
                    if choice < bounds[i - 1]:
                        self._queue.append((*sequence[:i], choice))
        self._endless |= self._count > COUNTABLE or len(inputs) < len(requests)
        if not self._queue or (self._endless and self._count >= SIMPLEST):
            self.is_whole &= not self._endless
            if self.is_whole:
                self.coverage = Coverage(self.size, len(self._texts))
            self.is_whole &= len(self._texts) < COUNTABLE
            self._next_size()


class Stream:
    def __init__(self, generator: Generator, top: int, seed: int) -> None:
        self._generator, self._rng = generator, random.Random(seed)
        self._enumeration, self._seen = Enumeration(), InputSet()
        self._favoured: deque[Input] = deque(maxlen=FAVOURED)
        self._changed: deque[Input] = deque(maxlen=FAVOURED)  # These have had their turn.
        self._copies, self._first_copy = InputSet(), 0  # The second is a place in the round.
        self._given = self._drawn = self._stale = self.illegal = 0
        # Randomness that is not recorded, such as os.urandom, voids any claim of coverage.
        sizes = {1, min(3, top)}
        generator.send([Request([size], False, LISTED_DRAWS) for size in sizes] * 8, math.inf)
        self.is_repeatable = len({(one.size, one.text) for one in generator.receive()}) == len(
            sizes
        )
        generator.send(first_few(top) + edges(top), math.inf)
        self._edges = generator.receive()
        self._order(OPENING_SIZES + 1, 0, top, math.inf)

    @property
    def coverage(self) -> Coverage:
        """Return what the rounds that were given so far have covered."""
        return self._enumeration.coverage if self.is_repeatable else Coverage()

    def next_round(self, top: int, deadline: float) -> list[Input] | None:
        """Return new inputs, or None if there are no more.

        The next are made while these are tried.
        """
        if not self._ordered:
            return None
        made, add = self._generator.receive(), self._seen.add
        if listed := [request for request in self._ordered if not request.is_random]:
            self._enumeration.record(listed, made[: len(listed)])
        for one in made[self._first_copy :]:
            self._copies.add(one.text or b"")
        made, self._edges = self._edges + made, []
        new = [one for one in made if one.text is not None and one.size <= top and add(one.text)]
        self._stale = 0 if new else self._stale + len(made)
        cost = 1 + sum(len(one.sequence) + len(one.text or b"") // 16 for one in made)
        self._given += len(new)
        self.illegal += sum(one.is_illegal for one in made)
        most = OPENING_SIZES + 1 if self._given < OPENING and new else ROUND_INPUTS
        count = max(2, min(most, 2 * len(made) + 8, len(made) * ROUND_DRAWS // cost))
        # Where random inputs mostly repeat, the space is small and worth listing.
        self._order(count, 0.5 if 2 * len(new) < len(made) else 0.1, top, deadline)
        return new

    def favour(self, inputs: list[tuple[Input, bool]]) -> None:
        """Have changed copies of these made. A copy must be a gain, or its kind would take over."""
        for one, is_gain in inputs:
            if is_gain or (one.text or b"") not in self._copies:
                self._favoured.append(one)

    def _order(self, count: int, listed_share: float, top: int, deadline: float) -> None:
        # While inputs are being changed, rounds are short, so that each gain is soon built on.
        copies = min(CHANGED_COPIES, count // 2) if self._favoured else 0
        count = copies or count
        covered, wanted = self.coverage.size, max(1, int(count * listed_share))
        requests = self._enumeration.take(wanted) if self._enumeration.size <= top else []
        if covered < top:
            sizes = [max(covered + 1, self._size(top)) for _ in range(count - len(requests))]
            requests += [Request([size], True) for size in sizes]
        self._first_copy = len(requests)
        if copies:
            latest = self._favoured.pop()  # It has come nearest.
            requests += [nudged(self._rng, latest) for _ in range(copies)]
            self._changed.append(latest)
        elif self._changed and covered < top:
            earlier = self._rng.choices(self._changed, k=int(count * EARLIER_SHARE))
            requests += [nudged(self._rng, one) for one in earlier]
        self._ordered = requests if self._stale < STALE else []
        if self._ordered:
            self._generator.send(self._ordered, deadline)

    def _size(self, top: int) -> int:
        if self._given >= OPENING:
            return any_size(self._rng, top)
        # Each size is a fixed multiple of the last, so a reference that is too slow fails early.
        step, self._drawn = self._drawn % OPENING_SIZES, self._drawn + 1
        return min(top, max(step + 1, round(top ** (step / (OPENING_SIZES - 1)))))


def nudged(rng: random.Random, one: Input) -> Request:
    """Ask for an input with one or two of its choices changed."""
    size, *choices = one.sequence
    changed: list[int | None] = [*choices]
    for place in rng.sample(range(len(choices)), min(len(choices), rng.choice((1, 1, 2)))):
        # A round step leads from one multiple of 100 to another, and comes near as well as any.
        step = rng.choice((1, 2, 3, 5)) * 10 ** rng.randrange(len(str(one.bounds[place])))
        higher, lower = choices[place] + step, max(0, choices[place] - step)
        changed[place] = rng.choice((higher, higher, lower, lower, None, None, rng.choice(choices)))
    return Request([size, *changed], True)


def any_size(rng: random.Random, top: int) -> int:
    """Draw the largest size, a uniform one or a log-uniform one, a third of the time each."""
    kind, share = divmod(3 * rng.random(), 1)
    return min(top, (top, 1 + int(top * share), int((top + 1) ** share))[int(kind)])


def rising_sizes(first: int, last: int, factor: float) -> Iterator[int]:
    """Yield sizes from the first to at most the last, each that many times the one before."""
    size = first
    while size <= last:
        yield size
        size = math.ceil(size * factor)


class LargerStream:
    """Random inputs past the small ones, from size to size. At the top it starts again."""

    coverage, is_repeatable, illegal = Coverage(), True, 0

    def __init__(self, generator: Generator, bottom: int, top: int, seed: int) -> None:
        self._generator, self._bottom, self._top = generator, bottom, top
        self._rng, self._seen, self._spans = random.Random(seed), InputSet(), self._each_span()

    def favour(self, inputs: list[tuple[Input, bool]]) -> None:
        """Do nothing, since the time here is for sizes."""

    def _each_span(self) -> Iterator[tuple[int, int]]:
        while True:
            for low in rising_sizes(self._bottom, self._top - 1, GROWTH):
                if low < self._top:  # The top may have come down meanwhile.
                    yield low, min(self._top, math.ceil(low * GROWTH))

    def next_round(self, top: int, deadline: float) -> list[Input] | None:
        low, high = next(self._spans)
        sizes = sorted(self._rng.randint(low, high) for _ in range(LARGER_INPUTS))
        self._generator.send([Request([size], True, LARGER_DRAWS) for size in sizes], deadline)
        made = self._generator.receive()
        if 2 * sum(one.is_cut_short for one in made) > len(made):
            self._top = max(self._bottom + 1, low)
        return [one for one in made if one.text is not None and self._seen.add(one.text)]

"""두 큐 합 같게 만들기"""

from collections import deque
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
Queue = list[int]


def describe(x: X) -> None:
    first = x.ints((1, 300_000), 1, 10**9)
    x.ints(len(first), 1, 10**9)
    x.build(
        a_fair_split,
        a_fair_split_of_small_numbers,
        one_heavy_number_far_back,
        even_numbers_with_an_odd_half,
        a_fair_split_of_large_numbers,
    )


def a_fair_split(rng: Random, queue1: Queue, queue2: Queue) -> tuple[Queue, Queue]:
    return with_a_fair_split(rng, len(queue1), 1000)


def a_fair_split_of_small_numbers(rng: Random, queue1: Queue, queue2: Queue) -> tuple[Queue, Queue]:
    return with_a_fair_split(rng, len(queue1), 5)


def with_a_fair_split(rng: Random, n: int, highest: int) -> tuple[Queue, Queue]:
    ring = [rng.randint(1, highest) for _ in range(2 * n)]
    cut = n - rng.randrange(n)
    excess = sum(ring[:cut]) - sum(ring[cut:])
    ring[-1 if excess > 0 else 0] += abs(excess)
    shift = rng.randrange(2 * n)
    ring = ring[shift:] + ring[:shift]
    return ring[:n], ring[n:]


def one_heavy_number_far_back(rng: Random, queue1: Queue, queue2: Queue) -> tuple[Queue, Queue]:
    """It takes the most moves that any input does."""
    light, heavy = [1] * len(queue1), [1] * len(queue2)
    heavy[max(0, len(heavy) - 2)] = 2 * len(heavy) - 1
    return rng.choice([(light, heavy), (heavy, light)])


def even_numbers_with_an_odd_half(rng: Random, queue1: Queue, queue2: Queue) -> tuple[Queue, Queue]:
    """There is no fair split, though the total is even and no number is too heavy."""
    queue1, queue2 = [2] * len(queue1), [2] * len(queue2)
    rng.choice([queue1, queue2])[rng.randrange(len(queue1))] = 4
    return queue1, queue2


def a_fair_split_of_large_numbers(rng: Random, queue1: Queue, queue2: Queue) -> tuple[Queue, Queue]:
    """Two stretches of the ring hold the same numbers, and their sums need 64 bits."""
    n = len(queue1)
    ring = queue1 + rng.sample(queue1, n)
    shift = rng.randrange(2 * n)
    ring = ring[shift:] + ring[:shift]
    return ring[:n], ring[n:]


def solution(queue1: Queue, queue2: Queue) -> int:
    """The heavier queue gives. No number needs to move more than twice."""
    first, second = deque(queue1), deque(queue2)
    excess = sum(first) - sum(second)
    for moves in range(4 * len(queue1)):
        if excess == 0:
            return moves
        if excess > 0:
            second.append(first.popleft())
            excess -= 2 * second[-1]
        else:
            first.append(second.popleft())
            excess += 2 * first[-1]
    return -1

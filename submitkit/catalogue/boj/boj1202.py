"""보석 도둑"""

from heapq import heappop, heappush
from random import Random

from submitkit.catalogue import X

LIMIT = 1_000_000


def describe(x: X) -> None:
    n = x.size(1, 300_000)
    k = x.size(1, 300_000)
    # The stated range of a gem's numbers starts at zero, but all numbers are said to be positive.
    for _ in x.rows(n):
        weight = x.int(1, LIMIT)
        price = x.int(1, LIMIT)
    for _ in x.rows(k):
        capacity = x.int(1, 100_000_000)
    x.build(tight_bags, few_weights, bags_that_hold_nothing)


def with_weights_up_to(rng: Random, text: str, heaviest: int) -> list[object]:
    n, k = map(int, text.split(maxsplit=2)[:2])
    weights = range(1, heaviest + 1)
    gems = zip(rng.choices(weights, k=n), rng.choices(range(1, LIMIT + 1), k=n))
    return [(n, k), *gems, *rng.choices(weights, k=k)]


def tight_bags(rng: Random, text: str) -> list[object]:
    """Capacities are in the same range as weights, so the choice of a bag matters."""
    return with_weights_up_to(rng, text, LIMIT)


def few_weights(rng: Random, text: str) -> list[object]:
    """Many bags are alike, and many gems fit exactly."""
    return with_weights_up_to(rng, text, 4)


def bags_that_hold_nothing(rng: Random, text: str) -> list[object]:
    """Only one bag is large enough, so a search through the bags or the gems goes all the way."""
    n, k = map(int, text.split(maxsplit=2)[:2])
    heavy = range(LIMIT // 2, LIMIT + 1)
    gems = zip(rng.choices(heavy, k=n), rng.choices(range(1, LIMIT + 1), k=n))
    return [(n, k), *gems, *rng.choices(range(1, heavy.start), k=k - 1), rng.choice(heavy)]


def solution(stdin: str) -> str:
    """From the smallest bag upwards, each takes the dearest gem that fits, out of a heap."""
    n, _, *numbers = map(int, stdin.split())
    weights, prices = numbers[: 2 * n : 2], numbers[1 : 2 * n : 2]
    waiting = sorted(range(n), key=weights.__getitem__, reverse=True)
    fitting: list[int] = []
    total = 0
    for capacity in sorted(numbers[2 * n :]):
        while waiting and weights[waiting[-1]] <= capacity:
            heappush(fitting, -prices[waiting.pop()])
        if fitting:
            total -= heappop(fitting)
    return str(total)

"""평범한 배낭"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100)
    k = x.size(1, 100_000)
    for _ in x.rows(n):
        weight = x.int(1, 100_000)
        value = x.int(0, 1000)
    x.build(about_half_fit, values_that_follow_weights, all_fit_exactly)


def about_half_fit(rng: Random, text: str) -> list[object]:
    """The items are light, so there are many ways to fill the bag."""
    n, k = map(int, text.split()[:2])
    heaviest = min(k, 4 * k // n + 1)
    return [(n, k), *((rng.randint(1, heaviest), rng.randint(0, 1000)) for _ in range(n))]


def values_that_follow_weights(rng: Random, text: str) -> list[object]:
    """All items are worth about the same for their weight, which misleads a greedy choice."""
    n, k = map(int, text.split()[:2])
    heaviest = min(k, k // 10 + 10)
    weights = [rng.randint(1, heaviest) for _ in range(n)]
    return [(n, k), *((one, 900 * one // heaviest + rng.randint(0, 100)) for one in weights)]


def all_fit_exactly(rng: Random, text: str) -> list[object]:
    """The bag holds every item with no room to spare, and all are valuable."""
    n, k = map(int, text.split()[:2])
    weights = [rng.randint(1, max(1, k // n)) for _ in range(n)]
    weights[-1] += max(0, k - sum(weights))
    return [(n, sum(weights)), *((one, rng.randint(990, 1000)) for one in weights)]


def solution(stdin: str) -> str:
    """The 0/1 knapsack, with the best value for each capacity."""
    _, k, *numbers = map(int, stdin.split())
    best = [0] * (k + 1)
    for weight, value in zip(numbers[::2], numbers[1::2]):
        best[weight:] = [
            without if without > rest + value else rest + value
            for without, rest in zip(best[weight:], best)
        ]
    return str(best[k])

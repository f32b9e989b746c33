"""예산"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(3, 10_000)
    x.line()
    requests = x.ints(n, 1, 100_000)
    x.line()
    budget = x.int(n, 10**9)
    x.build(too_little_for_all, a_cap_that_just_fits_or_fails)


def too_little_for_all(rng: Random, text: str) -> list[object]:
    """The budget is at most the sum of the requests."""
    n, *requests, _ = map(int, text.split())
    return [n, requests, rng.randint(n, sum(requests))]


def a_cap_that_just_fits_or_fails(rng: Random, text: str) -> list[object]:
    """The budget is within one of what some cap costs."""
    n, *requests, _ = map(int, text.split())
    cap = rng.choice([rng.choice(requests), rng.randint(1, max(requests)), max(requests)])
    budget = sum(min(cap, request) for request in requests) + rng.randint(-1, 1)
    return [n, requests, max(n, min(budget, 10**9))]


def solution(stdin: str) -> str:
    """Binary search on the cap."""
    _, *requests, budget = map(int, stdin.split())
    low, high = 1, max(requests)
    while low < high:
        cap = (low + high + 1) // 2
        if sum(min(cap, request) for request in requests) <= budget:
            low = cap
        else:
            high = cap - 1
    return str(low)

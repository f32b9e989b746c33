"""카드 구매하기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1000)
    x.line()
    prices = x.ints(n, 1, 10_000)
    x.build(prices_nearly_in_proportion)


def prices_nearly_in_proportion(rng: Random, text: str) -> list[object]:
    """No pack is clearly the dearest for its size, so the best choice mixes several."""
    n = int(text.split()[0])
    rate = rng.randint(10, 100)
    prices = [rng.randint(rate * size * 3 // 4, rate * size - 1) for size in range(1, n + 1)]
    return [n, [min(10_000, price) for price in prices]]


def solution(stdin: str) -> str:
    """An unbounded knapsack."""
    n, *prices = map(int, stdin.split())
    best = [0]
    for _ in range(n):
        best.append(max(price + rest for price, rest in zip(prices, reversed(best))))
    return str(best[n])

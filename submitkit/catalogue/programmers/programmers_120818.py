"""옷가게 할인 받기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    price = x.int(10, 1_000_000, where=lambda price: price % 10 == 0)
    x.build(near_a_threshold)


def near_a_threshold(rng: Random, price: int) -> int:
    """The price is at, or next to, one where a discount starts."""
    return rng.choice([100_000, 300_000, 500_000]) + 10 * rng.randint(-1, 1)


def solution(price: int) -> int:
    for least, percent in (500_000, 80), (300_000, 90), (100_000, 95):
        if price >= least:
            return price * percent // 100
    return price

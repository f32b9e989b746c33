"""콜라 문제"""

from random import Random

from submitkit.catalogue import X

INT_MAX = 2**31 - 1


def describe(x: X) -> None:
    a = x.int(2, 1_000_000)
    b = x.int(1, a - 1)
    # With more bottles than this, the answer would not fit in an int.
    most = a + INT_MAX // b * (a - b) - 1
    x.int(a, min(1_000_000, most))
    x.build(small_trades, trades_that_lose_one_bottle)


def small_trades(rng: Random, a: int, b: int, n: int) -> tuple[int, int, int]:
    a = rng.randint(2, min(n, 20))
    return a, rng.randint(1, a - 1), n


def trades_that_lose_one_bottle(rng: Random, a: int, b: int, n: int) -> tuple[int, int, int]:
    a = rng.randint(2, min(n, 2000))
    return a, a - 1, n


def solution(a: int, b: int, n: int) -> int:
    received = 0
    while n >= a:
        trades, kept = divmod(n, a)
        received += trades * b
        n = kept + trades * b
    return received

"""아이스 아메리카노"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    money = x.int(1, 1_000_000)
    x.build(nearly_exact_money)


def nearly_exact_money(rng: Random, money: int) -> int:
    """The money is within one won of a whole number of cups."""
    return 5500 * rng.randint(1, 181) + rng.randint(-1, 1)


def solution(money: int) -> list[int]:
    return list(divmod(money, 5500))

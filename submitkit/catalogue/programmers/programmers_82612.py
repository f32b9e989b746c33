"""부족한 금액 계산하기"""

from random import Random

from submitkit.catalogue import X

MOST_MONEY = 1_000_000_000


def describe(x: X) -> None:
    x.int(1, 2500)
    x.int(1, MOST_MONEY)
    x.int(1, 2500)
    x.build(about_enough_money)


def about_enough_money(rng: Random, price: int, money: int, count: int) -> tuple[int, int, int]:
    money = price * sum(range(count + 1)) + rng.randint(-2, 1)
    return price, max(1, min(money, MOST_MONEY)), count


def solution(price: int, money: int, count: int) -> int:
    cost = price * count * (count + 1) // 2
    return max(0, cost - money)

"""푸드 파이트 대회"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    food = [x.int(1, 1000 if kind else 1) for kind in x.items((2, 9))]
    x.build(small_amounts)
    assert max(food) >= 2, "there must be at least 2 of some food"


def small_amounts(rng: Random, food: list[int]) -> list[int]:
    return [1] + [rng.randint(1, 7) for _ in food[1:]]


def solution(food: list[int]) -> str:
    half = "".join(str(kind) * (amount // 2) for kind, amount in enumerate(food))
    return half + "0" + half[::-1]

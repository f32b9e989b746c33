"""진료 순서 정하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    emergency = x.ints((1, 10), 1, 100, distinct=True)


def solution(emergency: list[int]) -> list[int]:
    order = sorted(emergency, reverse=True)
    return [order.index(urgency) + 1 for urgency in emergency]

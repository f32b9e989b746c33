"""커피 심부름"""

from submitkit.catalogue import X

ORDERS = [
    *("americano", "iceamericano", "americanoice", "hotamericano", "americanohot"),
    *("cafelatte", "icecafelatte", "cafelatteice", "hotcafelatte", "cafelattehot"),
    "anything",
]


def describe(x: X) -> None:
    order = [x.pick(ORDERS) for _ in x.items((1, 1000))]


def solution(order: list[str]) -> int:
    return sum(5000 if "cafelatte" in drink else 4500 for drink in order)

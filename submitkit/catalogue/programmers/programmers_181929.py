"""원소들의 곱과 합"""

from math import prod

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    num_list = x.ints((2, 10), 1, 9)
    # The statement gives no answer for a tie.
    assert prod(num_list) != sum(num_list) ** 2, (
        "the product must differ from the square of the sum"
    )


def solution(num_list: list[int]) -> int:
    return int(prod(num_list) < sum(num_list) ** 2)

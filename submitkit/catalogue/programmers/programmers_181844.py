"""배열의 원소 삭제하기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 100), 1, 1000, distinct=True)
    delete_list = x.ints((1, 100), 1, 1000, distinct=True)
    x.build(many_deleted)


def many_deleted(
    rng: Random, arr: list[int], delete_list: list[int]
) -> tuple[list[int], list[int]]:
    """Many numbers are in both lists."""
    return arr, rng.sample(sorted({*arr, *delete_list}), len(delete_list))


def solution(arr: list[int], delete_list: list[int]) -> list[int]:
    return [value for value in arr if value not in delete_list]

"""배열의 길이를 2의 거듭제곱으로 만들기"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 40


def describe(x: X) -> None:
    arr = x.ints((1, 1000), 1, 1000)
    x.build(a_power_of_two)


def a_power_of_two(rng: Random, arr: list[int]) -> list[int]:
    """The length needs no filling."""
    return arr[: 1 << (len(arr).bit_length() - 1)]


def solution(arr: list[int]) -> list[int]:
    length = 1
    while length < len(arr):
        length *= 2
    return arr + [0] * (length - len(arr))

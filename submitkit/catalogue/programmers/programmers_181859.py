"""배열 만들기 6"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 1_000_000), 0, 1)
    x.build(all_cancel)


def all_cancel(rng: Random, arr: list[int]) -> list[int]:
    """The second half mirrors the first, so nothing is left."""
    half = arr[: (len(arr) + 1) // 2]
    return half + half[::-1]


def solution(arr: list[int]) -> list[int]:
    stack: list[int] = []
    for value in arr:
        if stack and stack[-1] == value:
            stack.pop()
        else:
            stack.append(value)
    return stack or [-1]

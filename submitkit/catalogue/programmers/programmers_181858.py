"""무작위로 K개의 수 뽑기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.ints((1, 100_000), 0, 100_000)
    k = x.size(1, 1000)
    x.build(about_k_values)


def about_k_values(rng: Random, arr: list[int], k: int) -> tuple[list[int], int]:
    """Values repeat, and there may be just too few different ones."""
    return rng.choices(arr[: max(1, k + rng.randint(-1, 1))], k=len(arr)), k


def solution(arr: list[int], k: int) -> list[int]:
    return (list(dict.fromkeys(arr)) + [-1] * k)[:k]

"""특별한 이차원 배열 2"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100, length_of=1)
    arr = x.grid(n, n, range(1, 1001))
    x.build(symmetric, symmetric_but_for_one_cell)


def symmetric(rng: Random, arr: list[list[int]]) -> list[list[int]]:
    """One triangle is mirrored."""
    return [[arr[min(i, j)][max(i, j)] for j in range(len(arr))] for i in range(len(arr))]


def symmetric_but_for_one_cell(rng: Random, arr: list[list[int]]) -> list[list[int]]:
    """One cell is drawn again after the mirroring."""
    arr = symmetric(rng, arr)
    rng.choice(arr)[rng.randrange(len(arr))] = rng.randint(1, 1000)
    return arr


def solution(arr: list[list[int]]) -> int:
    return int(arr == [list(column) for column in zip(*arr)])

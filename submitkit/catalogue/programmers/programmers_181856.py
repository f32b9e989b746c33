"""배열 비교하기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr1 = x.ints((1, 100), 1, 100)
    arr2 = x.ints((1, 100), 1, 100)
    x.build(equal_lengths, equal_sums)


def equal_lengths(rng: Random, arr1: list[int], arr2: list[int]) -> tuple[list[int], list[int]]:
    """The sums decide."""
    return arr1, [rng.randint(1, 100) for _ in arr1]


def equal_sums(rng: Random, arr1: list[int], arr2: list[int]) -> tuple[list[int], list[int]]:
    """The second list is the first, shuffled, with some amount moved between two places."""
    arr2 = rng.sample(arr1, len(arr1))
    moved = rng.randint(0, min(arr2[0] - 1, 100 - arr2[-1]))
    arr2[0] -= moved
    arr2[-1] += moved
    return arr1, arr2


def solution(arr1: list[int], arr2: list[int]) -> int:
    first, second = (len(arr1), sum(arr1)), (len(arr2), sum(arr2))
    return (first > second) - (first < second)

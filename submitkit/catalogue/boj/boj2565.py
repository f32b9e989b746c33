"""전깃줄"""

from bisect import bisect_left
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 14


def describe(x: X) -> None:
    n = x.size(1, 100)
    for _ in x.rows(n):
        left = x.int(1, 500, distinct=True)
        right = x.int(1, 500, distinct=True)
    x.build(a_few_crossings, every_pair_crosses)


def shuffled_wires(rng: Random, lefts: list[int], rights: list[int]) -> list[object]:
    return [len(lefts), *rng.sample(list(zip(lefts, rights)), len(lefts))]


def a_few_crossings(rng: Random, text: str) -> list[object]:
    n, *ends = map(int, text.split())
    rights = sorted(ends[1::2])
    for _ in range(1 + n // 5):
        rights.insert(rng.randrange(n), rights.pop(rng.randrange(n)))
    return shuffled_wires(rng, sorted(ends[::2]), rights)


def every_pair_crosses(rng: Random, text: str) -> list[object]:
    _, *ends = map(int, text.split())
    return shuffled_wires(rng, sorted(ends[::2]), sorted(ends[1::2], reverse=True))


def solution(stdin: str) -> str:
    """In the order of one pole, keep a longest rising subsequence of the other pole's places."""
    n, *ends = map(int, stdin.split())
    tails: list[int] = []
    for _, right in sorted(zip(ends[::2], ends[1::2])):
        length = bisect_left(tails, right)
        tails[length : length + 1] = [right]
    return str(n - len(tails))

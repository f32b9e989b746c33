"""가장 긴 감소하는 부분 수열"""

from bisect import bisect_left
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1000)
    x.line()
    numbers = x.ints(n, 1, 1000)
    x.build(falling_with_noise_and_ties)


def falling_with_noise_and_ties(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    return [n, [(n - i) // 2 + rng.randint(1, 4) for i in range(n)]]


def solution(stdin: str) -> str:
    """Read from the right, and keep the least end of a rising subsequence of each length."""
    ends: list[int] = []
    for number in map(int, reversed(stdin.split()[1:])):
        at = bisect_left(ends, number)
        ends[at : at + 1] = [number]
    return str(len(ends))

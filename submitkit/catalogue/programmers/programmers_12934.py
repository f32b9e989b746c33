"""정수 제곱근 판별"""

from math import isqrt
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.int(1, 50_000_000_000_000)
    x.build(a_square, next_to_a_square)


def a_square(rng: Random, n: int) -> int:
    return isqrt(n) ** 2


def next_to_a_square(rng: Random, n: int) -> int:
    return max(1, a_square(rng, n) + rng.choice([-1, 1]))


def solution(n: int) -> int:
    root = isqrt(n)
    return (root + 1) ** 2 if root * root == n else -1

"""합분해"""

from math import comb
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 30
MODULUS = 1_000_000_000


def describe(x: X) -> None:
    n = x.size(1, 200)
    k = x.size(1, 200)
    x.build(only_one_term, a_sum_of_one)


def only_one_term(rng: Random, text: str) -> list[object]:
    """K is lowest, and N stays."""
    return [(text.split()[0], 1)]


def a_sum_of_one(rng: Random, text: str) -> list[object]:
    """N is lowest, and K stays."""
    return [(1, text.split()[1])]


def solution(stdin: str) -> str:
    """Stars and bars."""
    n, k = map(int, stdin.split())
    return str(comb(n + k - 1, n) % MODULUS)

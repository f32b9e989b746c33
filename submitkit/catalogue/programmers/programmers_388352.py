"""비밀 코드 해독"""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 6
LENGTH = 5

Guesses = list[list[int]]


def describe(x: X) -> None:
    n = x.size(10, 30)
    q = [x.ints(LENGTH, 1, n, distinct=True, order="rising") for _ in x.rows((1, 10))]
    ans = x.ints(len(q), 0, LENGTH)
    x.build(replies_about_one_code, always=True)
    assert any(possible_codes(n, q, ans)), "at least one secret code must fit q and ans"


def replies_about_one_code(
    rng: Random, n: int, q: Guesses, ans: list[int]
) -> tuple[int, Guesses, list[int]]:
    code = set(rng.sample(range(1, n + 1), LENGTH))
    return n, q, [len(code.intersection(guess)) for guess in q]


def possible_codes(n: int, q: Guesses, ans: list[int]) -> Iterator[set[int]]:
    for code in map(set, combinations(range(1, n + 1), LENGTH)):
        if all(len(code.intersection(guess)) == reply for guess, reply in zip(q, ans)):
            yield code


def solution(n: int, q: Guesses, ans: list[int]) -> int:
    """There are few enough codes to try them all."""
    return sum(1 for _ in possible_codes(n, q, ans))

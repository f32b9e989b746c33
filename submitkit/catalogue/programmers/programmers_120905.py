"""n의 배수 고르기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.int(1, 10_000)
    numlist = x.ints((1, 100), 1, 100_000)
    x.build(many_multiples)


def many_multiples(rng: Random, n: int, numlist: list[int]) -> tuple[int, list[int]]:
    """About half of the numbers are multiples of n."""
    return n, [rng.choice([number, max(n, number - number % n)]) for number in numlist]


def solution(n: int, numlist: list[int]) -> list[int]:
    return [number for number in numlist if number % n == 0]

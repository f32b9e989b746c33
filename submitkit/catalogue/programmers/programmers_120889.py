"""삼각형의 완성조건 (1)"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    sides = x.ints(3, 1, 1000)
    x.build(nearly_flat)


def nearly_flat(rng: Random, sides: list[int]) -> list[int]:
    """The longest side is within one of the sum of the others."""
    a = rng.randint(1, 998)
    b = rng.randint(1, 999 - a)
    return rng.sample([a, b, a + b + rng.randint(-1, 1)], 3)


def solution(sides: list[int]) -> int:
    a, b, longest = sorted(sides)
    return 1 if longest < a + b else 2

"""가장 큰 수"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "RE"


def describe(x: X) -> None:
    x.ints((1, 100_000), 0, 1000)
    x.build(numbers_that_begin_alike)


def numbers_that_begin_alike(rng: Random, numbers: list[int]) -> list[int]:
    digits = rng.sample("0123456789", 2)
    return [int("".join(rng.choices(digits, k=rng.randint(1, 3)))) for _ in numbers]


def solution(numbers: list[int]) -> str:
    """A number goes before another if it is the greater when both repeat without end."""
    # Four repeats are enough to tell any two numbers up to 1,000 apart.
    texts = sorted(map(str, numbers), key=lambda text: text * 4, reverse=True)
    return "".join(texts).lstrip("0") or "0"

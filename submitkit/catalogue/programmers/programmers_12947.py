"""하샤드 수"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.int(1, 10_000)
    x.build(a_multiple_of_eighteen)


def a_multiple_of_eighteen(rng: Random, number: int) -> int:
    """Its digits nearly always add up to 9 or 18."""
    return 18 * rng.randint(1, 10_000 // 18)


def solution(x: int) -> bool:
    return x % sum(int(digit) for digit in str(x)) == 0

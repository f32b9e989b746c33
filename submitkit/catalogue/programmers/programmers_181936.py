"""공배수"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    number = x.int(10, 100)
    # The statement says that n is below 10, but an example has 10.
    n = x.int(2, 10)
    m = x.int(2, 9)
    x.build(a_common_multiple)


def a_common_multiple(rng: Random, number: int, n: int, m: int) -> tuple[int, int, int]:
    """Both divide the number, though their product may not."""
    return rng.choice([one for one in range(10, 101) if one % n == one % m == 0]), n, m


def solution(number: int, n: int, m: int) -> int:
    return int(number % n == 0 and number % m == 0)

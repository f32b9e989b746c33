"""124 나라의 숫자"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    x.int(1, 50_000_000)
    x.build(next_to_a_long_carry)


def next_to_a_long_carry(rng: Random, n: int) -> int:
    """A digit is added at half a power of 3, and plain base three has many zeros at a power."""
    power: int = 3 ** rng.randint(2, 16)
    return rng.choice([power // 2, power]) + rng.randint(-1, 1)


def solution(n: int) -> str:
    """This is base three with digits that are worth 1 to 3 instead of 0 to 2."""
    digits = ""
    while n:
        n, last = divmod(n - 1, 3)
        digits = "124"[last] + digits
    return digits

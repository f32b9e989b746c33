"""두 수의 합"""

from itertools import zip_longest
from random import Random

from submitkit.catalogue import X

UNNOTICED = "RE"
MAX_SIZE = 25


def describe(x: X) -> None:
    a = x.text("[0-9]|[1-9][0-9]{1,99999}")
    b = x.text("[0-9]|[1-9][0-9]{1,99999}")
    x.build(a_long_carry)


def a_long_carry(rng: Random, a: str, b: str) -> tuple[str, str]:
    """One number is all nines, so a carry runs through it."""
    nines = "9" * max(len(a), len(b))
    return rng.choice([(nines, b), (a, nines)])


def solution(a: str, b: str) -> str:
    """Add digit by digit, from the right."""
    written, carry = [], 0
    for first, second in zip_longest(reversed(a), reversed(b), fillvalue="0"):
        carry, digit = divmod(int(first) + int(second) + carry, 10)
        written.append(str(digit))
    return "1" * carry + "".join(reversed(written))

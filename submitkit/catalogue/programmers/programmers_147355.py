"""크기가 작은 부분 문자열"""

from random import Random
from string import digits

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 20


def describe(x: X) -> None:
    length = x.size(1, 18, length_of=2)
    t = x.word((length, 10_000), digits)
    p = x.word(length, digits)
    x.build(no_leading_zero, near_copies, always=True)
    assert t[0] != "0" and p[0] != "0", "a number must not start with 0"


def no_leading_zero(rng: Random, t: str, p: str) -> tuple[str, str]:
    return max(t[0], "1") + t[1:], max(p[0], "1") + p[1:]


def near_copies(rng: Random, t: str, p: str) -> tuple[str, str]:
    """The text repeats p, at times with another last digit."""
    t, p = no_leading_zero(rng, t, p)
    copies = (p[:-1] + rng.choice([p[-1], digit]) for digit in t[:: len(p)])
    return "".join(copies)[: len(t)], p


def solution(t: str, p: str) -> int:
    """Strings of digits of one length compare as their numbers do."""
    return sum(t[start : start + len(p)] <= p for start in range(len(t) - len(p) + 1))

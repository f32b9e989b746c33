"""0 떼기"""

from random import Random
from string import digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    n_str = x.word((2, 10), digits)
    x.build(leading_zeros)
    assert int(n_str) > 0, "n_str must not be all zeros"


def leading_zeros(rng: Random, n_str: str) -> str:
    """Zeros stand in front, and often inside and at the end."""
    rest = rng.choices("0001234567", k=rng.randint(0, len(n_str) - 2))
    return (rng.choice("123456789") + "".join(rest)).zfill(len(n_str))


def solution(n_str: str) -> str:
    return n_str.lstrip("0")

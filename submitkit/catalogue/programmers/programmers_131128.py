"""숫자 짝꿍"""

from random import Random
from string import digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    first = x.word((3, 3_000_000), digits)
    second = x.word((3, 3_000_000), digits)
    x.build(no_leading_zero, mostly_zeros, always=True)
    assert first[0] != "0" and second[0] != "0", "a number must not start with 0"


def no_leading_zero(rng: Random, first: str, second: str) -> tuple[str, str]:
    return max(first[0], "1") + first[1:], max(second[0], "1") + second[1:]


def mostly_zeros(rng: Random, first: str, second: str) -> tuple[str, str]:
    first = str(rng.randint(1, 9)).ljust(len(first), "0")
    return first, str(rng.randint(1, 99)).ljust(len(second), "0")


def solution(X: str, Y: str) -> str:
    """Take each digit as often as both numbers have it, the highest first."""
    shared = "".join(digit * min(X.count(digit), Y.count(digit)) for digit in reversed(digits))
    if not shared:
        return "-1"
    return "0" if shared[0] == "0" else shared

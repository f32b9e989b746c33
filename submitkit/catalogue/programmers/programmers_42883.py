"""큰 수 만들기"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    number = x.text("[1-9][0-9]{1,999999}")
    x.int(1, len(number) - 1)
    x.build(digits_that_never_rise)


def digits_that_never_rise(rng: Random, number: str, k: int) -> tuple[str, int]:
    return "".join(sorted(number, reverse=True)), rng.randint(1, len(number) - 1)


def solution(number: str, k: int) -> str:
    """Remove each digit that a higher one follows, and then as many as are left from the end."""
    length = len(number) - k
    kept: list[str] = []
    for digit in number:
        while k and kept and kept[-1] < digit:
            kept.pop()
            k -= 1
        kept.append(digit)
    return "".join(kept[:length])

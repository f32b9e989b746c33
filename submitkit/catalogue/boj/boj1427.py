"""소트인사이드"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.int(1, 1_000_000_000)
    x.build(repeated_digits_and_zeros)


def repeated_digits_and_zeros(rng: Random, text: str) -> str:
    digits = "0" + "".join(rng.sample("123456789", 2))
    return digits[1] + "".join(rng.choices(digits, k=rng.randint(0, 8))) + "\n"


def solution(stdin: str) -> str:
    """Sort the digits as letters."""
    return "".join(sorted(stdin.strip(), reverse=True))

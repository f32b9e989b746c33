"""k진수에서 소수 개수 구하기"""

from math import isqrt
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.int(1, 1_000_000)
    x.int(3, 10)
    x.build(a_long_number_in_base_3)


def a_long_number_in_base_3(rng: Random, n: int, k: int) -> tuple[int, int]:
    """In base 3, 996,997 is a prime with 13 digits and no zero."""
    return min(n, 996_997), 3


def solution(n: int, k: int) -> int:
    digits = ""
    while n:
        n, digit = divmod(n, k)
        digits = str(digit) + digits
    return sum(is_prime(int(part)) for part in digits.split("0") if part)


def is_prime(number: int) -> bool:
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))

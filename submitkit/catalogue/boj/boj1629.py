"""곱셈"""

from random import Random

from submitkit.catalogue import X

HIGHEST = 2**31 - 1


def describe(x: X) -> None:
    base = x.int(1, HIGHEST)
    exponent = x.size(1, HIGHEST)
    modulus = x.int(1, HIGHEST)
    x.build(a_large_base_and_modulus, a_base_above_the_modulus, a_power_of_two_as_exponent)


def a_large_base_and_modulus(rng: Random, text: str) -> list[object]:
    """A product of two remainders passes 53 bits, and one of three passes 64."""
    exponent = int(text.split()[1])
    base, modulus = (HIGHEST - rng.randrange(10**9) for _ in range(2))
    return [(base, exponent - rng.randint(0, exponent // 2), modulus)]


def a_base_above_the_modulus(rng: Random, text: str) -> list[object]:
    modulus = rng.choice([1, 2, rng.randint(3, 100), rng.randint(101, 10**9)])
    return [(rng.randint(modulus, HIGHEST), text.split()[1], modulus)]


def a_power_of_two_as_exponent(rng: Random, text: str) -> list[object]:
    base, exponent, modulus = map(int, text.split())
    return [(base, 1 << (exponent.bit_length() - 1), modulus)]


def solution(stdin: str) -> str:
    """Exponentiation by squaring, which `pow` does."""
    base, exponent, modulus = map(int, stdin.split())
    return str(pow(base, exponent, modulus))

"""피보나치 수 6"""

from random import Random

from submitkit.catalogue import X

MODULUS = 1_000_000_007


def describe(x: X) -> None:
    n = x.int(1, 10**18)
    x.build(all_bits_set)


def all_bits_set(rng: Random, text: str) -> list[object]:
    """The number is just below a power of two, so a float rounds it up."""
    return [2 ** min(59, int(text).bit_length()) - 1]


def solution(stdin: str) -> str:
    """Fast doubling, along the bits of n."""
    this, following = 0, 1
    for bit in f"{int(stdin):b}":
        even = this * (2 * following - this) % MODULUS
        odd = (this * this + following * following) % MODULUS
        this, following = (odd, even + odd) if bit == "1" else (even, odd)
    return str(this)

"""거스름돈"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 40


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    x.build(a_little_less)


def a_little_less(rng: Random, text: str) -> list[object]:
    """The greatest amount is a multiple of five, and those just below it are not."""
    return [max(1, int(text) - rng.choice([2, 4]))]


def solution(stdin: str) -> str:
    """Use the fewest twos that leave a multiple of five."""
    n = int(stdin)
    for twos in range(n // 2 + 1):
        if (n - 2 * twos) % 5 == 0:
            return str(twos + (n - 2 * twos) // 5)
    return "-1"

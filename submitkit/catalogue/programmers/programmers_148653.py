"""마법의 엘리베이터"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.int(1, 100_000_000)
    x.build(digits_near_five_or_nine)


def digits_near_five_or_nine(rng: Random, storey: int) -> int:
    return int("".join(rng.choices("54569", k=rng.randint(1, 8))))


def solution(storey: int) -> int:
    """From the right, clear each digit by going down, or by going up and carrying one."""
    plain, carrying = 0, 1  # These are the fewest presses so far, without a carry and with one.
    for digit in map(int, reversed(str(storey))):
        down = min(plain + digit, carrying + digit + 1)
        up = min(plain + 10 - digit, carrying + 9 - digit)
        plain, carrying = down, up
    return min(plain, carrying + 1)

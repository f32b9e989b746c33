"""배열 만들기 2"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 600


def describe(x: X) -> None:
    low = x.size(1, 1_000_000)
    r = x.size(low, 1_000_000)
    x.build(ends_that_count)


def fives_and_zeros() -> list[int]:
    """Write each number from 1 to 63 in binary, with fives for its ones."""
    return [5 * int(f"{bits:b}") for bits in range(1, 64)]


def ends_that_count(rng: Random, low: int, r: int) -> tuple[int, int]:
    """Each end of the range is a wanted number, or next to one."""
    near = [number for number in fives_and_zeros() if number <= 10 * r]
    first, last = sorted(rng.choice(near) + rng.randint(-1, 1) for _ in range(2))
    return first, last


def solution(low: int, r: int) -> list[int]:
    return [number for number in fives_and_zeros() if low <= number <= r] or [-1]

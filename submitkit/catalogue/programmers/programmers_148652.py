"""유사 칸토어 비트열"""

from random import Random

from submitkit.catalogue import X

WIDEST = 10_000_000


def describe(x: X) -> None:
    n = x.size(1, 20)
    left = x.int(1, 5**n)
    x.int(left, min(left + WIDEST - 1, 5**n))
    x.build(a_narrow_range_around_a_one, a_wide_range_around_a_one)


def a_narrow_range_around_a_one(rng: Random, n: int, *ends: int) -> tuple[int, int, int]:
    return around_a_one(rng, n, 30)


def a_wide_range_around_a_one(rng: Random, n: int, *ends: int) -> tuple[int, int, int]:
    return around_a_one(rng, n, min(WIDEST, 5**n) // 2)


def around_a_one(rng: Random, n: int, reach: int) -> tuple[int, int, int]:
    """Most ranges of a long string hold nothing but zeros."""
    place = 1 + sum(rng.choice([0, 1, 3, 4]) * 5**level for level in range(n))
    return n, max(1, place - rng.randrange(reach)), min(place + rng.randrange(reach), 5**n)


def solution(n: int, l: int, r: int) -> int:  # noqa: E741
    return ones_in_prefix(n, r) - ones_in_prefix(n, l - 1)


def ones_in_prefix(n: int, length: int) -> int:
    """The middle fifth of a string is zeros, and each other fifth is the string before it."""
    if n == 0:
        return length
    fifths, rest = divmod(length, 5 ** (n - 1))
    copies = fifths if fifths <= 2 else fifths - 1
    ones: int = copies * 4 ** (n - 1)
    return ones if fifths == 2 else ones + ones_in_prefix(n - 1, rest)

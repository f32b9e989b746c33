"""solved.ac"""

from random import Random

from submitkit.catalogue import X

# The first count at which rounding a half to even trims too few is 30.
MAX_SIZE = 60


def describe(x: X) -> None:
    n = x.size(0, 300_000)
    for _ in x.rows(n):
        opinion = x.int(1, 30)
    x.build(a_mean_near_a_half, a_half_to_trim)


def a_mean_near_a_half(rng: Random, text: str) -> list[object]:
    """The mean ends in a half, or is as close to that as an odd count allows."""
    return split_opinions(rng, int(text.split(maxsplit=1)[0]), rng.randint(1, 29))


def a_half_to_trim(rng: Random, text: str) -> list[object]:
    """Both the number to trim and the mean end in a half, and one opinion more lowers the mean."""
    n = min(299_990, int(text.split(maxsplit=1)[0])) // 20 * 20 + 10
    return split_opinions(rng, n, rng.randrange(16, 30, 2))


def split_opinions(rng: Random, n: int, level: int) -> list[object]:
    cut = rounded(15 * n, 100)
    opinions = [1, 30] * cut + [level + index % 2 for index in range(n - 2 * cut)]
    rng.shuffle(opinions)
    return [n, *opinions]


def rounded(numerator: int, denominator: int) -> int:
    """Divide, and round a half upwards."""
    return (2 * numerator + denominator) // (2 * denominator)


def solution(stdin: str) -> str:
    """Sort, trim and average, all in whole numbers."""
    n, *opinions = map(int, stdin.split())
    cut = rounded(15 * n, 100)
    kept = sorted(opinions)[cut : n - cut]
    return str(rounded(sum(kept), len(kept)) if kept else 0)

"""입국심사"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
LONGEST = 1_000_000_000


def describe(x: X) -> None:
    x.size(1, 1_000_000_000)
    x.ints((1, 100_000), 1, LONGEST)
    x.build(quick_officers, one_slow_officer)


def quick_officers(rng: Random, n: int, times: list[int]) -> tuple[int, list[int]]:
    """Several often finish at the same moment."""
    return n, [rng.randint(1, 10) for _ in times]


def one_slow_officer(rng: Random, n: int, times: list[int]) -> tuple[int, list[int]]:
    """With many people, the answer has more digits than a float holds."""
    return max(1, n - 1), [LONGEST - rng.randrange(1, 1000, 2)]


def solution(n: int, times: list[int]) -> int:
    """Bisect for the first moment by which n people can have been seen."""
    too_soon, enough = 0, min(times) * n
    while enough - too_soon > 1:
        middle = (too_soon + enough) // 2
        if sum(middle // time for time in times) >= n:
            enough = middle
        else:
            too_soon = middle
    return enough

"""귤 고르기"""

from collections import Counter
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.argument(2)
    tangerine = x.ints((1, 100_000), 1, 10_000_000)
    x.argument(1)
    x.int(1, len(tangerine))
    x.build(repeated_sizes)


def repeated_sizes(rng: Random, k: int, tangerine: list[int]) -> tuple[int, list[int]]:
    return k, rng.choices(tangerine[: len(tangerine) // 2 + 1], k=len(tangerine))


def solution(k: int, tangerine: list[int]) -> int:
    """Take the commonest sizes first."""
    counts, kinds = sorted(Counter(tangerine).values()), 0
    while k > 0:
        k -= counts.pop()
        kinds += 1
    return kinds

"""최빈값 구하기"""

from collections import Counter
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    array = x.ints((1, 99), 0, 999)
    x.build(few_values)


def few_values(rng: Random, array: list[int]) -> list[int]:
    """Up to four values repeat, so the highest counts are close."""
    return rng.choices(array[:4], k=len(array))


def solution(array: list[int]) -> int:
    counts = Counter(array)
    most = max(counts.values())
    modes = [value for value, count in counts.items() if count == most]
    return modes[0] if len(modes) == 1 else -1

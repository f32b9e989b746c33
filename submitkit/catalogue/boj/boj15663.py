"""N과 M (9)"""

from itertools import permutations
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    count = x.size(1, 8)
    length = x.size(1, count)
    x.line()
    values = x.ints(count, 1, 10_000)
    x.build(repeated_values, digits_that_run_together)


def repeated_values(rng: Random, text: str) -> list[object]:
    count, length, *values = map(int, text.split())
    return [(count, length), rng.choices(values[: count // 2 + 1], k=count)]


def digits_that_run_together(rng: Random, text: str) -> list[object]:
    """As text, these values sort wrongly, and different sequences join into the same digits."""
    count, length = map(int, text.split()[:2])
    return [(count, length), rng.choices([1, 2, 11, 12, 21, 111, 10_000], k=count)]


def solution(stdin: str) -> str:
    """Make every arrangement, and sort the different ones."""
    _, length, *values = map(int, stdin.split())
    sequences = sorted(set(permutations(values, length)))
    return "\n".join(" ".join(map(str, sequence)) for sequence in sequences)

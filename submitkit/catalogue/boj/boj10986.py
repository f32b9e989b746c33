"""나머지 합"""

from collections import Counter
from itertools import accumulate
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1_000_000)
    m = x.size(2, 1000)
    x.line()
    numbers = x.ints(n, 0, 10**9)
    x.build(a_small_divisor)


def a_small_divisor(rng: Random, text: str) -> list[object]:
    """So many prefixes share each remainder that the count of their pairs needs 64 bits."""
    header, numbers = text.splitlines()
    return [(header.split()[0], rng.choice([3, 5, 7])), numbers]


def solution(stdin: str) -> str:
    """Count the pairs of prefix sums that have the same remainder."""
    _, m, *numbers = map(int, stdin.split())
    counts = Counter(total % m for total in accumulate(numbers, initial=0))
    return str(sum(count * (count - 1) // 2 for count in counts.values()))

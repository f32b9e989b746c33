"""가운데를 말해요"""

from heapq import heappush, heappushpop
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    for _ in x.rows(n):
        number = x.int(-10_000, 10_000)
    x.build(closing_in_on_the_middle, few_different_values)


def closing_in_on_the_middle(rng: Random, text: str) -> list[object]:
    """Each number lands in the middle of those before it."""
    n, *numbers = map(int, text.split())
    numbers.sort()
    return [n, *(numbers[-1 - i // 2] if i % 2 else numbers[i // 2] for i in range(n))]


def few_different_values(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    return [n, *rng.choices([-10_000, -1, 0, 10_000], k=n)]


def solution(stdin: str) -> str:
    """Two heaps hold the lower half, negated, and the upper half."""
    _, *numbers = map(int, stdin.split())
    lower: list[int] = []
    upper: list[int] = []
    medians = []
    for number in numbers:
        if len(lower) == len(upper):
            heappush(lower, -heappushpop(upper, number))
        else:
            heappush(upper, -heappushpop(lower, -number))
        medians.append(-lower[0])
    return "\n".join(map(str, medians))

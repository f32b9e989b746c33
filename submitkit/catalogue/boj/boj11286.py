"""절댓값 힙"""

from heapq import heappop, heappush
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
HIGHEST = 2**31 - 1


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    for _ in x.rows(n):
        operation = x.int(-HIGHEST, HIGHEST)
    # Chance alone would hardly ever draw the zero that asks for an answer.
    x.build(some_removals, filled_then_emptied, ties_of_both_signs, huge_ties, always=True)


def some_removals(rng: Random, text: str) -> list[int]:
    """About a third of the operations remove a number."""
    n, *numbers = map(int, text.split())
    return [n, *(rng.choice([number, 0, number]) for number in numbers)]


def filled_then_emptied(rng: Random, text: str) -> list[int]:
    """Each number goes in before the first comes out, and many have the same absolute value."""
    n = int(text.split(maxsplit=1)[0])
    numbers = [rng.randint(1, n // 4 + 1) * rng.choice([1, -1]) for _ in range(n // 2)]
    return [n, *numbers, *[0] * (n - n // 2)]


def ties_of_both_signs(rng: Random, text: str) -> list[int]:
    """There are few values, and the heap is often empty."""
    n = int(text.split(maxsplit=1)[0])
    return [n, *rng.choices([1, 0, -1, 0, 2, 0, -2, 0], k=n)]


def huge_ties(rng: Random, text: str) -> list[int]:
    """Differences overflow 32 bits, and a 32-bit float cannot tell the absolute values apart."""
    n = int(text.split(maxsplit=1)[0])
    return [n, *rng.choices([HIGHEST, 0, -HIGHEST, 0, HIGHEST - 1, 0, 1 - HIGHEST], k=n)]


def solution(stdin: str) -> str:
    """A heap of pairs: the absolute value, and then the number."""
    heap: list[tuple[int, int]] = []
    answers = []
    for number in map(int, stdin.split()[1:]):
        if number:
            heappush(heap, (abs(number), number))
        else:
            answers.append(heappop(heap)[1] if heap else 0)
    return "\n".join(map(str, answers))

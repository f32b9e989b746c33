"""최소 힙"""

from heapq import heappop, heappush
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 25


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    for _ in x.rows(n):
        value = x.int(0, 2**31 - 1)
    x.build(
        removals_in_between,
        filled_then_drained,
        falling_then_drained,
        few_different_values,
        one_removal_at_the_end,
        always=True,
    )


def removals_in_between(rng: Random, text: str) -> list[object]:
    n, *values = map(int, text.split())
    return [n, *(0 if rng.random() < 0.35 else value for value in values)]


def filled_then_drained(rng: Random, text: str) -> list[object]:
    n, *values = map(int, text.split())
    return [n, *values[: n // 2], *[0] * (n - n // 2)]


def falling_then_drained(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    return [n, *(2**31 - 1 - i for i in range(n // 2)), *[0] * (n - n // 2)]


def few_different_values(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    return [n, *rng.choices([0, 0, 1, 2, 10, 2**31 - 1], k=n)]


def one_removal_at_the_end(rng: Random, text: str) -> list[object]:
    """The heap grows as large as it can."""
    n, *values = map(int, text.split())
    return [n, *values[:-1], 0]


def solution(stdin: str) -> str:
    """A binary heap."""
    _, *values = map(int, stdin.split())
    heap: list[int] = []
    answers = []
    for value in values:
        if value:
            heappush(heap, value)
        else:
            answers.append(heappop(heap) if heap else 0)
    return "\n".join(map(str, answers))

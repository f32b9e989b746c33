"""최대 힙"""

from heapq import heappop, heappush
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 30


def describe(x: X) -> None:
    count = x.size(1, 100_000)
    for _ in x.rows(count):
        value = x.int(0, 2**31 - 1)
    # Chance would almost never draw a 0, and then nothing is printed.
    x.build(
        removals_here_and_there,
        filled_then_emptied,
        rising_then_emptied,
        many_equal_values,
        always=True,
    )


def removals_here_and_there(rng: Random, text: str) -> list[int]:
    count, *values = map(int, text.split())
    return [count, *(rng.choice([value, value, 0]) for value in values[:-1]), 0]


def filled_then_emptied(rng: Random, text: str) -> list[int]:
    count, *values = map(int, text.split())
    return [count, *values[: count // 2], *[0] * (count - count // 2)]


def rising_then_emptied(rng: Random, text: str) -> list[int]:
    """Each value climbs to the top of the heap, and the last is the highest allowed."""
    count = int(text.split(maxsplit=1)[0])
    return [count, *range(2**31 - count // 2, 2**31), *[0] * (count - count // 2)]


def many_equal_values(rng: Random, text: str) -> list[int]:
    count = int(text.split(maxsplit=1)[0])
    return [count, *rng.choices([0, 0, 0, 1, 2, 2**31 - 1], k=count)]


def solution(stdin: str) -> str:
    """A binary heap of the negated values."""
    _, *values = map(int, stdin.split())
    heap: list[int] = []
    removed = []
    for value in values:
        if value:
            heappush(heap, -value)
        else:
            removed.append(-heappop(heap) if heap else 0)
    return "\n".join(map(str, removed))

"""이중우선순위큐"""

from collections import defaultdict
from heapq import heappop, heappush
from random import Random

from submitkit.catalogue import X

UNNOTICED = "TLE WA"
MAX_SIZE = 25
# The statement gives no bound on the numbers.
OPERATION = "I (0|-?[1-9][0-9]{0,8})|D 1|D -1"
HIGHEST = 999_999_999
SHORT_QUEUE = 50


def describe(x: X) -> None:
    x.texts((1, 1_000_000), OPERATION)
    x.build(filling_and_draining, often_empty, a_long_queue, always=True)


def filling_and_draining(rng: Random, operations: list[str]) -> list[str]:
    """The queue stays short, so that a wrong answer shows even in a solution that scans it."""
    highest = rng.choice([3, 12, 10_000, HIGHEST])
    built, length = [], 0
    for command in rng.choices("IIIDD", k=len(operations)):
        if command == "I" and length < SHORT_QUEUE:
            built.append(f"I {rng.randint(-highest, highest)}")
            length += 1
        else:
            built.append(rng.choice(["D 1", "D -1"]))
            length = max(0, length - 1)
    return built


def often_empty(rng: Random, operations: list[str]) -> list[str]:
    """Numbers come back after they have left, and many deletions find nothing."""
    commands = ["I -1", "I 2", "I 10", "D 1", "D -1", "D 1", "D -1"]
    return [*rng.choices(commands, k=len(operations) - 1), rng.choice(commands[:3])]


def a_long_queue(rng: Random, operations: list[str]) -> list[str]:
    """All the numbers come first, and then most of them leave by either end."""
    count = len(operations) * 11 // 20 + 1
    numbers = rng.choices(range(-HIGHEST, HIGHEST + 1), k=count)
    deletions = rng.choices(["D 1", "D -1"], k=len(operations) - count)
    return [f"I {number}" for number in numbers] + deletions


def solution(operations: list[str]) -> list[int]:
    """Each end has a heap. A number that left by one is skipped when it tops the other."""
    lowest: list[int] = []
    highest: list[int] = []
    copies: defaultdict[int, int] = defaultdict(int)
    for operation in operations:
        command, text = operation.split()
        number = int(text)
        if command == "I":
            copies[number] += 1
            heappush(lowest, number)
            heappush(highest, -number)
        else:
            heap, sign = (highest, -1) if number == 1 else (lowest, 1)
            while heap:
                top = sign * heappop(heap)
                if copies[top]:
                    copies[top] -= 1
                    break
    left = [number for number, count in copies.items() if count]
    return [max(left), min(left)] if left else [0, 0]

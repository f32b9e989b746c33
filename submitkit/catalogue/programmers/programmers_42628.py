"""이중우선순위큐"""

from collections import defaultdict
from heapq import heappop, heappush
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 25
# The statement gives no bound on the numbers.
OPERATION = "I (0|-?[1-9][0-9]{0,6})|D 1|D -1"
# The judge passes solutions that scan the queue at each step, so the inputs keep it short.
LONGEST_QUEUE = 50


def describe(x: X) -> None:
    x.texts((1, 1_000_000), OPERATION)
    x.build(filling_and_draining, always=True)


def filling_and_draining(rng: Random, operations: list[str]) -> list[str]:
    highest = rng.choice([3, 12, 10_000, 1_000_000])
    built, length = [], 0
    for command in rng.choices("IIIDD", k=len(operations)):
        if command == "I" and length < LONGEST_QUEUE:
            built.append(f"I {rng.randint(-highest, highest)}")
            length += 1
        else:
            built.append(rng.choice(["D 1", "D -1"]))
            length = max(0, length - 1)
    return built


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

"""이중 우선순위 큐"""

from collections.abc import Callable
from heapq import heappop, heappush
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20
LOWEST, HIGHEST = -(2**31), 2**31 - 1
REMOVALS = ["D 1", "D -1"]
# The kit reads a built input back line by line, which takes too long for more operations.
MOST_BUILT = 500_000


def describe(x: X) -> None:
    # The number of test cases is not stated, so all of them together are one of full size.
    cases = x.size(1, 20)
    for _ in x.rows(cases):
        operations = x.size(1, 1_000_000, total=1_000_000)
        for _ in x.rows(operations):
            if x.pick("I", "D") == "I":
                value = x.int(LOWEST, HIGHEST)
            else:
                end = x.pick(1, -1)
    x.build(filled_then_nearly_emptied, a_few_values_again_and_again, a_sliding_window)


def each_case(text: str, operations: Callable[[int], list[str]]) -> str:
    """Give each test case new operations, as many as it had or its share of the most."""
    cases, *counts = map(int, filter(str.isdigit, text.splitlines()))
    lines = [str(cases)]
    for drawn in counts:
        count = min(drawn, MOST_BUILT // cases)
        lines += [str(count), *operations(count)]
    return "\n".join([*lines, ""])


def filled_then_nearly_emptied(rng: Random, text: str) -> str:
    def operations(count: int) -> list[str]:
        removals = max(0, count // 2 - rng.randint(0, 2))
        values = rng.choices(range(LOWEST, HIGHEST + 1), k=count - removals)
        return [f"I {value}" for value in values] + rng.choices(REMOVALS, k=removals)

    return each_case(text, operations)


def a_few_values_again_and_again(rng: Random, text: str) -> str:
    """Equal values come and go, among them the ends of the range."""

    def operations(count: int) -> list[str]:
        values = rng.sample([LOWEST, LOWEST + 1, -1, 0, 1, HIGHEST], 3)
        return rng.choices([f"I {value}" for value in values] + REMOVALS, k=count)

    return each_case(text, operations)


def a_sliding_window(rng: Random, text: str) -> str:
    """Values come in order and leave by the other end, so one heap keeps many that are gone."""

    def operations(count: int) -> list[str]:
        sign = rng.choice([1, -1])
        removal = f"D {-sign}"
        return [removal if i > count // 3 and i % 2 else f"I {sign * i}" for i in range(count)]

    return each_case(text, operations)


def what_is_left(operations: list[str]) -> str:
    copies: dict[int, int] = {}
    lows: list[int] = []
    highs: list[int] = []
    for line in operations:
        number = int(line[1:])
        if line[0] == "I":
            copies[number] = copies.get(number, 0) + 1
            heappush(lows, number)
            heappush(highs, -number)
        elif copies:
            heap = highs if number == 1 else lows
            value = -number * heappop(heap)
            while value not in copies:
                value = -number * heappop(heap)
            copies[value] -= 1
            if not copies[value]:
                del copies[value]
    return f"{max(copies)} {min(copies)}" if copies else "EMPTY"


def solution(stdin: str) -> str:
    """Two heaps, each of which skips the values that have left by the other."""
    cases, *lines = stdin.splitlines()
    answers, at = [], 0
    for _ in range(int(cases)):
        end = at + 1 + int(lines[at])
        answers.append(what_is_left(lines[at + 1 : end]))
        at = end
    return "\n".join(answers)

"""DSLR"""

from functools import cache
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 4
COMMANDS = "DSLR"


def describe(x: X) -> None:
    # The number of test cases is left open, so it is kept moderate.
    cases = x.size(1, 200)
    for _ in x.rows(cases):
        start = x.int(0, 9999)
        goal = x.int(0, 9999)
        assert start != goal, "the numbers A and B must differ"
    x.build(a_few_commands_apart)


def a_few_commands_apart(rng: Random, text: str) -> list[object]:
    """Short ways start at numbers with zeros, or where doubling and subtracting wrap round."""
    pairs = []
    for _ in range(int(text.split()[0])):
        start = goal = int("".join(rng.choices("00159", k=4)))
        for _ in range(rng.randint(1, 4)):
            goal = rng.choice(results()[goal])
        pairs.append((start, goal if goal != start else (start - 1) % 10_000))
    return [len(pairs), *pairs]


@cache
def results() -> list[tuple[int, ...]]:
    """Return what each command makes of each number."""
    return [
        (2 * n % 10_000, (n - 1) % 10_000, n % 1000 * 10 + n // 1000, n % 10 * 1000 + n // 10)
        for n in range(10_000)
    ]


def shortest_way(start: int, goal: int) -> str:
    ways, queue, table = {start: ""}, [start], results()
    for number in queue:
        if goal in ways:
            break
        for command, result in zip(COMMANDS, table[number]):
            if result not in ways:
                ways[result] = ways[number] + command
                queue.append(result)
    return ways[goal]


def accept(text: str, output: str, expected: str | None) -> bool:
    cases, *numbers = map(int, text.split())
    starts, goals, ways = numbers[::2], numbers[1::2], output.split()
    if len(ways) != cases or not set("".join(ways)) <= set(COMMANDS):
        return False
    shortest = expected.split() if expected else map(shortest_way, starts, goals)
    for number, goal, way, best in zip(starts, goals, ways, shortest):
        for command in way:
            number = results()[number][COMMANDS.index(command)]
        if number != goal or len(way) != len(best):
            return False
    return True


def solution(stdin: str) -> str:
    """Breadth-first search for each test case."""
    _, *numbers = map(int, stdin.split())
    return "\n".join(map(shortest_way, numbers[::2], numbers[1::2]))

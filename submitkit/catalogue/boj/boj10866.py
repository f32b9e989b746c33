"""덱"""

from collections import deque
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20
PUSHES = ["push_front", "push_back"]
POPS = ["pop_front", "pop_back"]
QUESTIONS = ["size", "empty", "front", "back"]


def describe(x: X) -> None:
    n = x.size(1, 10_000)
    for _ in x.rows(n):
        command = x.pick(PUSHES + POPS + QUESTIONS)
        if command in PUSHES:
            value = x.int(1, 100_000)
    x.build(mostly_pushes, filled_then_drained, grown_at_the_front, grown_at_the_back)


def with_values(rng: Random, commands: list[str]) -> list[object]:
    lines = [(one, rng.randint(1, 100_000)) if one in PUSHES else one for one in commands]
    return [len(lines), *lines]


def mostly_pushes(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    return with_values(rng, rng.choices(3 * PUSHES + POPS + QUESTIONS, k=n))


def filled_then_drained(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    return with_values(rng, rng.choices(PUSHES, k=n // 2) + rng.choices(POPS, k=n - n // 2))


def grown_at_one_end(rng: Random, text: str, push: str) -> list[object]:
    """Nearly every command pushes at one end, which overruns an array that starts in its middle."""
    n = int(text.split()[0])
    last = min(n, 3 + n // 200)
    return with_values(rng, [push] * (n - last) + rng.choices(POPS + QUESTIONS, k=last))


def grown_at_the_front(rng: Random, text: str) -> list[object]:
    return grown_at_one_end(rng, text, "push_front")


def grown_at_the_back(rng: Random, text: str) -> list[object]:
    return grown_at_one_end(rng, text, "push_back")


def solution(stdin: str) -> str:
    """Run the commands on a deque."""
    held: deque[int] = deque()
    answers = []
    for command, *value in map(str.split, stdin.strip().splitlines()[1:]):
        if command == "push_front":
            held.appendleft(int(value[0]))
        elif command == "push_back":
            held.append(int(value[0]))
        elif command == "size":
            answers.append(len(held))
        elif command == "empty":
            answers.append(int(not held))
        elif not held:
            answers.append(-1)
        elif command in POPS:
            answers.append(held.popleft() if command == "pop_front" else held.pop())
        else:
            answers.append(held[0] if command == "front" else held[-1])
    return "\n".join(map(str, answers))

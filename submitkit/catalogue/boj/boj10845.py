"""큐"""

from collections import deque
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 15
QUESTIONS = "size", "empty", "front", "back"


def describe(x: X) -> None:
    n = x.size(1, 10_000)
    for _ in x.rows(n):
        command = x.pick("push", "pop", *QUESTIONS)
        if command == "push":
            number = x.int(1, 100_000)
    x.build(mostly_pushes, filled_and_then_emptied)


def commands(rng: Random, count: int, kinds: list[str]) -> list[object]:
    drawn = rng.choices(kinds, k=count)
    return [(kind, rng.randint(1, 100_000)) if kind == "push" else kind for kind in drawn]


def mostly_pushes(rng: Random, text: str) -> list[object]:
    """The queue keeps growing, so its two ends differ."""
    n = int(text.split(maxsplit=1)[0])
    return [n, *commands(rng, n, ["push"] * 5 + ["pop", "pop", *QUESTIONS])]


def filled_and_then_emptied(rng: Random, text: str) -> list[object]:
    """A long queue is popped until nothing is left."""
    n = int(text.split(maxsplit=1)[0])
    pushes = n // 3
    emptying = commands(rng, n - pushes, ["pop"] * 6 + [*QUESTIONS])
    return [n, *commands(rng, pushes, ["push"]), *emptying]


def solution(stdin: str) -> str:
    """A deque."""
    queue: deque[int] = deque()
    answers = []
    words = iter(stdin.split()[1:])
    for command in words:
        if command == "push":
            queue.append(int(next(words)))
        elif command == "size":
            answers.append(len(queue))
        elif command == "empty":
            answers.append(int(not queue))
        elif not queue:
            answers.append(-1)
        elif command == "pop":
            answers.append(queue.popleft())
        else:
            answers.append(queue[0] if command == "front" else queue[-1])
    return "\n".join(map(str, answers))

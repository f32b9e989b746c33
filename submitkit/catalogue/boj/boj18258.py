"""큐 2"""

from collections import deque
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20
# The kit reads a built input back line by line, which takes too long for more commands.
MOST_BUILT = 600_000


def describe(x: X) -> None:
    count = x.size(1, 2_000_000)
    for _ in x.rows(count):
        command = x.pick("push", "pop", "size", "empty", "front", "back")
        if command == "push":
            value = x.int(1, 100_000)
    x.build(filled_then_emptied, a_growing_queue)


def pushes(rng: Random, count: int) -> list[str]:
    return [f"push {value}" for value in rng.choices(range(1, 100_001), k=count)]


def filled_then_emptied(rng: Random, text: str) -> str:
    """Each pop is slow if it moves the rest of the queue."""
    count = min(MOST_BUILT, int(text.split(maxsplit=1)[0]))
    return "\n".join([str(count), *pushes(rng, count // 2), *["pop"] * (count - count // 2), ""])


def a_growing_queue(rng: Random, text: str) -> str:
    """Half of the commands push, so the others see a queue with two different ends."""
    count = min(MOST_BUILT, int(text.split(maxsplit=1)[0]))
    others = ["pop", "size", "empty", "front", "back"]
    commands = rng.choices(pushes(rng, 100) + others * 20, k=count)
    return "\n".join([str(count), *commands, ""])


def solution(stdin: str) -> str:
    """A double-ended queue."""
    words = iter(stdin.split()[1:])
    queue: deque[str] = deque()
    printed = []
    for command in words:
        if command == "push":
            queue.append(next(words))
        elif command == "size":
            printed.append(str(len(queue)))
        elif command == "empty":
            printed.append("0" if queue else "1")
        elif not queue:
            printed.append("-1")
        elif command == "pop":
            printed.append(queue.popleft())
        else:
            printed.append(queue[0] if command == "front" else queue[-1])
    return "\n".join(printed)

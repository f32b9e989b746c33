"""프린터 큐"""

from collections import deque
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement does not bound the number of test cases.
    cases = x.size(1, 100)
    for _ in x.rows(cases):
        n = x.size(1, 100)
        watched = x.int(0, n - 1)
        x.line()
        priorities = x.ints(n, 1, 9)
    x.build(few_priorities)


def few_priorities(rng: Random, text: str) -> list[object]:
    """Most documents tie, so their order after each round matters."""
    cases, *rows = text.splitlines()
    lines: list[object] = [cases]
    for head in rows[::2]:
        kinds = rng.sample(range(1, 10), rng.randint(2, 3))
        lines += [head, rng.choices(kinds, k=int(head.split()[0]))]
    return lines


def solution(stdin: str) -> str:
    """Simulate the queue."""
    numbers = map(int, stdin.split())
    answers = []
    for _ in range(next(numbers)):
        n, watched = next(numbers), next(numbers)
        priorities = [next(numbers) for _ in range(n)]
        queue, printed = deque(range(n)), []
        for highest in sorted(priorities, reverse=True):
            while priorities[queue[0]] != highest:
                queue.rotate(-1)
            printed.append(queue.popleft())
        answers.append(printed.index(watched) + 1)
    return "\n".join(map(str, answers))

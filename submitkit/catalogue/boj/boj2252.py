"""줄 세우기"""

from itertools import pairwise
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The comparisons are of real heights, so they have no cycle and need two students.
    # The statement does not forbid making one twice.
    students = x.size(2, 32_000)
    comparisons = x.size(1, 100_000)
    x.edges(students, comparisons, directed=True, acyclic=True)
    x.build(one_long_order)


def one_long_order(rng: Random, text: str) -> list[object]:
    """A shuffled chain with short skips, so there is one order and there are many paths."""
    students, count = map(int, text.split(maxsplit=2)[:2])
    order = rng.sample(range(1, students + 1), students)
    pairs = list(pairwise(order))[:count]
    while len(pairs) < count:
        place = rng.randrange(students - 1)
        pairs.append((order[place], order[min(students - 1, place + rng.randint(2, 6))]))
    rng.shuffle(pairs)
    return [(students, count), *pairs]


def accept(text: str, output: str, expected: str | None) -> bool:
    students, _, *pairs = text.split()
    order = output.split()
    if sorted(order) != sorted(map(str, range(1, int(students) + 1))):
        return False
    place = {student: index for index, student in enumerate(order)}
    return all(place[a] < place[b] for a, b in zip(pairs[::2], pairs[1::2]))


def solution(stdin: str) -> str:
    """Kahn's topological sort."""
    students, _, *pairs = map(int, stdin.split())
    behind: list[list[int]] = [[] for _ in range(students + 1)]
    waiting = [0] * (students + 1)
    for a, b in zip(pairs[::2], pairs[1::2]):
        behind[a].append(b)
        waiting[b] += 1
    order = [student for student in range(1, students + 1) if not waiting[student]]
    for student in order:
        for later in behind[student]:
            waiting[later] -= 1
            if not waiting[later]:
                order.append(later)
    return " ".join(map(str, order))

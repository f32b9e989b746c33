"""도키도키 간식드리미"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    students = x.size(1, 1000)
    x.line()
    tickets = x.ints(students, 1, students, distinct=True)
    x.build(an_order_that_works, two_tickets_swapped, blocked_at_the_very_end)


def working_order(rng: Random, students: int) -> list[int]:
    """Play a random success backwards, from the last ticket served."""
    waiting: list[int] = []
    order = []
    for ticket in range(students, 0, -1):
        waiting.append(ticket)
        while waiting and (ticket == 1 or rng.random() < 0.5):
            order.append(waiting.pop())
    return order[::-1]


def an_order_that_works(rng: Random, text: str) -> list[object]:
    students = int(text.split()[0])
    return [students, working_order(rng, students)]


def two_tickets_swapped(rng: Random, text: str) -> list[object]:
    students = int(text.split()[0])
    order = working_order(rng, students)
    a, b = rng.randrange(students), rng.randrange(students)
    order[a], order[b] = order[b], order[a]
    return [students, order]


def blocked_at_the_very_end(rng: Random, text: str) -> list[object]:
    students = max(3, int(text.split()[0]))
    return [students, [*working_order(rng, students - 3), students - 1, students, students - 2]]


def solution(stdin: str) -> str:
    """Everyone steps onto a stack, and leaves it as soon as their turn comes."""
    _, *tickets = map(int, stdin.split())
    waiting, turn = [], 1
    for ticket in tickets:
        waiting.append(ticket)
        while waiting and waiting[-1] == turn:
            waiting.pop()
            turn += 1
    return "Sad" if waiting else "Nice"

"""텀 프로젝트"""

from collections.abc import Callable
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The number of test cases is not stated, so all of them together are five of full size.
    cases = x.size(1, 100)
    for _ in x.rows(cases):
        students = x.size(2, 100_000, total=500_000)
        x.line()
        choices = x.ints(students, 1, students)
    x.build(
        everyone_in_a_team,
        everyone_alone,
        a_chain_upwards,
        a_chain_downwards,
        a_long_tail_on_a_long_cycle,
    )


def each_case(text: str, choices: Callable[[int], list[int]]) -> list[object]:
    cases, *rest = text.splitlines()
    lines: list[object] = [cases]
    for students in map(int, rest[::2]):
        lines += [students, choices(students)]
    return lines


def everyone_in_a_team(rng: Random, text: str) -> list[object]:
    return each_case(text, lambda students: rng.sample(range(1, students + 1), students))


def everyone_alone(rng: Random, text: str) -> list[object]:
    return each_case(text, lambda students: list(range(1, students + 1)))


def a_chain_upwards(rng: Random, text: str) -> list[object]:
    return each_case(text, lambda students: [*range(2, students + 1), students])


def a_chain_downwards(rng: Random, text: str) -> list[object]:
    return each_case(text, lambda students: [1, *range(1, students)])


def a_long_tail_on_a_long_cycle(rng: Random, text: str) -> list[object]:
    def choices(students: int) -> list[int]:
        order = rng.sample(range(1, students + 1), students)
        chosen = dict(zip(order, [*order[1:], order[students // 2]]))
        return [chosen[student] for student in range(1, students + 1)]

    return each_case(text, choices)


def left_out(choices: list[int]) -> int:
    admirers = [0] * len(choices)
    for choice in choices:
        admirers[choice] += 1
    dropped = [student for student, count in enumerate(admirers) if not count]
    for student in dropped:
        admirers[choices[student]] -= 1
        if not admirers[choices[student]]:
            dropped.append(choices[student])
    return len(dropped)


def solution(stdin: str) -> str:
    """Drop whoever nobody chooses, again and again, until only the cycles are left."""
    lines = stdin.strip().splitlines()[2::2]
    return "\n".join(str(left_out([int(one) - 1 for one in line.split()])) for line in lines)

"""전국 대회 선발 고사"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(3, 100, length_of=1)
    rank = x.ints(n, 1, n, distinct=True)
    attendance = [x.pick(True, False) for _ in x.items(n)]
    x.build(just_three_attend)
    assert sum(attendance) >= 3, "at least 3 students must be able to attend"


def just_three_attend(
    rng: Random, rank: list[int], attendance: list[bool]
) -> tuple[list[int], list[bool]]:
    """Those who are chosen may have any ranks."""
    able = rng.sample(range(len(rank)), 3)
    return rank, [student in able for student in range(len(rank))]


def solution(rank: list[int], attendance: list[bool]) -> int:
    able = [student for student, attends in enumerate(attendance) if attends]
    a, b, c = sorted(able, key=lambda student: rank[student])[:3]
    return 10_000 * a + 100 * b + c

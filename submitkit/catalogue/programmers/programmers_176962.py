"""과제 진행하기"""

from math import inf
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

DAY = 24 * 60

Plans = list[list[str]]


def describe(x: X) -> None:
    for _ in x.rows((3, 1000)):
        x.unique(x.word((2, 10), ascii_lowercase))
        x.clock(0, DAY - 1, distinct=True)
        with x.string():
            x.int(1, 100)
    x.build(short_tasks_close_together)


def short_tasks_close_together(rng: Random, plans: Plans) -> Plans:
    """Tasks interrupt each other, and often end just as another starts."""
    span = min(len(plans) * rng.randint(2, 4), DAY)
    earliest = rng.randint(0, DAY - span)
    starts = rng.sample(range(earliest, earliest + span), len(plans))
    return [
        [name, f"{start // 60:02}:{start % 60:02}", str(rng.randint(1, 6))]
        for (name, _, _), start in zip(plans, starts)
    ]


def solution(plans: Plans) -> list[str]:
    """The time until the next start goes to the unfinished tasks, the latest first."""
    tasks = sorted((minutes(start), name, int(playtime)) for name, start, playtime in plans)
    next_starts = [start for start, _, _ in tasks[1:]] + [inf]
    unfinished: list[tuple[str, float]] = []
    finished = []
    for (start, name, playtime), next_start in zip(tasks, next_starts):
        unfinished.append((name, playtime))
        free = next_start - start
        while unfinished and free > 0:
            latest, needed = unfinished.pop()
            if needed <= free:
                finished.append(latest)
            else:
                unfinished.append((latest, needed - free))
            free -= needed
    return finished


def minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])

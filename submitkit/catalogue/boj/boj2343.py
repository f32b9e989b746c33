"""기타 레슨"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    lessons = x.size(1, 100_000)
    discs = x.int(1, lessons)
    x.line()
    minutes = x.ints(lessons, 1, 10_000)
    x.build(short_lessons, few_discs_for_long_lessons)


def short_lessons(rng: Random, text: str) -> list[object]:
    """Discs are often filled exactly."""
    lessons, discs = map(int, text.split(maxsplit=2)[:2])
    return [(lessons, discs), [rng.randint(1, 5) for _ in range(lessons)]]


def few_discs_for_long_lessons(rng: Random, text: str) -> list[object]:
    """The answer is far above the longest lesson."""
    lessons = int(text.split(maxsplit=1)[0])
    discs = rng.randint(1, min(lessons, 3))
    return [(lessons, discs), [rng.randint(9000, 10_000) for _ in range(lessons)]]


def solution(stdin: str) -> str:
    """Binary search on the size, filling the discs greedily."""
    _, discs, *minutes = map(int, stdin.split())
    too_small, enough = max(minutes) - 1, sum(minutes)
    while enough - too_small > 1:
        size = (too_small + enough) // 2
        used = room = 0
        for length in minutes:
            if length > room:
                used, room = used + 1, size
            room -= length
        if used <= discs:
            enough = size
        else:
            too_small = size
    return str(enough)

"""회의실 배정"""

from random import Random

from submitkit.catalogue import X

LATEST = 2**31 - 1


def describe(x: X) -> None:
    meetings = x.size(1, 100_000)
    for _ in x.rows(meetings):
        start = x.int(0, LATEST)
        end = x.int(start, LATEST)
    x.build(short_meetings_that_touch, short_meetings_at_the_last_moment)


def short_meetings_that_touch(rng: Random, text: str) -> list[object]:
    """Many meetings share an end, and some take no time."""
    count = int(text.split(maxsplit=1)[0])
    return [count, *crowded(rng, count, 0)]


def short_meetings_at_the_last_moment(rng: Random, text: str) -> list[object]:
    """The same kind of meetings run up to the latest time."""
    count = int(text.split(maxsplit=1)[0])
    return [count, *crowded(rng, count, LATEST - count - 3)]


def crowded(rng: Random, count: int, first: int) -> list[tuple[int, int]]:
    starts = [first + rng.randint(0, count) for _ in range(count)]
    return [(start, start + rng.randint(0, 3)) for start in starts]


def solution(stdin: str) -> str:
    """Greedily take the meeting that ends first, and on a tie the one that starts first."""
    _, *times = map(int, stdin.split())
    held = free_from = 0
    for end, start in sorted(zip(times[1::2], times[::2])):
        if start >= free_from:
            held += 1
            free_from = end
    return str(held)

"""강의실 배정"""

from itertools import accumulate
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 200_000)
    for _ in x.rows(n):
        start = x.int(0, 10**9 - 1)
        end = x.int(start + 1, 10**9)
    x.build(short_classes, back_to_back, one_within_another)


def short_classes(rng: Random, text: str) -> list[object]:
    """Many classes start just when others end."""
    n = int(text.split(maxsplit=1)[0])
    starts = rng.choices(range(n // 2 + 2), k=n)
    return [n, *((start, start + rng.randint(1, 4)) for start in starts)]


def back_to_back(rng: Random, text: str) -> list[object]:
    """One room is enough."""
    n = int(text.split(maxsplit=1)[0])
    length = 10**9 // n
    return [n, *((turn * length, (turn + 1) * length) for turn in rng.sample(range(n), n))]


def one_within_another(rng: Random, text: str) -> list[object]:
    """Each class needs its own room."""
    n = int(text.split(maxsplit=1)[0])
    return [n, *((start, 10**9 - start) for start in rng.sample(range(n), n))]


def solution(stdin: str) -> str:
    """Sweep over the times, with ends before starts."""
    _, *times = map(int, stdin.split())
    events = sorted([(start, 1) for start in times[::2]] + [(end, -1) for end in times[1::2]])
    return str(max(accumulate(change for _, change in events)))

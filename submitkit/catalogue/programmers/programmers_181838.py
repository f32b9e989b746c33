"""날짜 비교하기"""

from calendar import isleap
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    date(x)
    date(x)
    x.build(close_dates)


def date(x: X) -> None:
    parts: list[int] = []
    for place in x.items(3):
        if place == 0:
            parts.append(x.int(0, 10_000))
        elif place == 1:
            parts.append(x.int(1, 12))
        else:
            parts.append(x.int(1, days_in(parts[0], parts[1])))


def days_in(year: int, month: int) -> int:
    return [31, 28 + isleap(year), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1]


def close_dates(rng: Random, date1: list[int], date2: list[int]) -> tuple[list[int], list[int]]:
    """The dates share the year, and perhaps the month and the day."""
    shared = rng.randint(1, 3)
    year, month, day = date1[:shared] + date2[shared:]
    return date1, [year, month, min(day, days_in(year, month))]


def solution(date1: list[int], date2: list[int]) -> int:
    return int(date1 < date2)

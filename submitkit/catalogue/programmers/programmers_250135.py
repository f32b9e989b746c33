"""[PCCP 기출문제] 3번 / 아날로그 시계"""

from random import Random

from submitkit.catalogue import X

HOUR = 3600
HALF_DAY = 12 * HOUR
LAST_SECOND = 24 * HOUR - 1


def describe(x: X) -> None:
    h1, m1, s1 = x.int(0, 23), x.int(0, 59), x.int(0, 59)
    h2, m2, s2 = x.int(h1, 23), x.int(0, 59), x.int(0, 59)
    x.build(a_short_while, around_a_full_hour)
    assert (h1, m1, s1) < (h2, m2, s2), "the start time must be before the end time"


def a_short_while(rng: Random, *times: int) -> tuple[int, ...]:
    start = rng.randrange(LAST_SECOND)
    return span(start, start + rng.randint(1, 150))


def around_a_full_hour(rng: Random, *times: int) -> tuple[int, ...]:
    """It is often midnight or noon, and the span often starts or ends right on it."""
    hour = HOUR * rng.choice([0, 12, 12, rng.randrange(24)])
    start = max(0, hour - rng.choice([0, 1, rng.randint(0, 150)]))
    return span(start, max(start + 1, hour + rng.choice([0, 1, rng.randint(0, 150)])))


def span(start: int, end: int) -> tuple[int, ...]:
    end = min(end, LAST_SECOND)
    return start // HOUR, start // 60 % 60, start % 60, end // HOUR, end // 60 % 60, end % 60


def solution(h1: int, m1: int, s1: int, h2: int, m2: int, s2: int) -> int:
    """In half a day the second hand laps the hour hand 719 times, and the minute hand 708."""
    start, end = h1 * HOUR + m1 * 60 + s1, h2 * HOUR + m2 * 60 + s2
    # Once in that time it meets both together, which rings only once.
    return meetings(start, end, 719) + meetings(start, end, 708) - meetings(start, end, 1)


def meetings(start: int, end: int, laps: int) -> int:
    """They are evenly spaced from midnight on, and one at either end of the span counts."""
    return end * laps // HALF_DAY - (start * laps - 1) // HALF_DAY

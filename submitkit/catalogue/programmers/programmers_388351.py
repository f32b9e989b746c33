"""유연근무제"""

from random import Random

from submitkit.catalogue import X

GRACE = 10

Logs = list[list[int]]


def describe(x: X) -> None:
    schedules = x.ints((1, 1000), 700, 1100, where=is_a_time)
    for _ in x.rows(len(schedules)):
        x.ints(7, 600, 2359, where=is_a_time)
    x.int(1, 7)
    x.build(arrivals_near_the_deadline)


def is_a_time(time: int) -> bool:
    return time % 100 < 60


def arrivals_near_the_deadline(
    rng: Random, schedules: list[int], timelogs: Logs, startday: int
) -> tuple[list[int], Logs, int]:
    """Each person is late on one day at most, and many deadlines fall in the next hour."""
    schedules = [
        rng.choice([time, rng.randint(7, 10) * 100 + rng.randint(49, 59)]) for time in schedules
    ]
    timelogs = []
    for schedule in schedules:
        delays = rng.choices([-60, 0, GRACE - 1, GRACE], k=7)
        delays[rng.randrange(7)] = rng.choice([GRACE, GRACE + 1, GRACE + 1, 60])
        timelogs.append([later(schedule, delay) for delay in delays])
    return schedules, timelogs, startday


def later(time: int, delay: int) -> int:
    hours, minutes = divmod(time % 100 + delay, 60)
    return (time // 100 + hours) * 100 + minutes


def solution(schedules: list[int], timelogs: Logs, startday: int) -> int:
    """A person wins if the latest arrival on a weekday is in time."""
    weekdays = [day for day in range(7) if (startday - 1 + day) % 7 < 5]
    return sum(
        max(log[day] for day in weekdays) <= later(schedule, GRACE)
        for schedule, log in zip(schedules, timelogs)
    )

"""[1차] 셔틀버스"""

from collections import deque
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20
FIRST_BUS = 9 * 60

Arguments = tuple[int, int, int, list[str]]


def describe(x: X) -> None:
    x.size(1, 10)
    x.int(1, 60)
    x.size(1, 45)
    for _ in x.rows((1, 2000)):
        x.clock(1, 24 * 60 - 1)
    x.build(arrivals_just_as_buses_leave)


def arrivals_just_as_buses_leave(
    rng: Random, n: int, t: int, m: int, timetable: list[str]
) -> Arguments:
    """The seats are few enough to run out."""
    m = rng.randint(1, min(45, len(timetable) // n + 1))
    arrivals = [FIRST_BUS + t * rng.randint(-1, n - 1) + rng.randint(-1, 1) for _ in timetable]
    return n, t, m, [as_clock(arrival) for arrival in arrivals]


def as_clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def solution(n: int, t: int, m: int, timetable: list[str]) -> str:
    """Take the last bus. If it fills up, come a minute before its last passenger."""
    queue = deque(sorted(int(time[:2]) * 60 + int(time[3:]) for time in timetable))
    for bus in range(n):
        departure = FIRST_BUS + bus * t
        passengers: list[int] = []
        while queue and queue[0] <= departure and len(passengers) < m:
            passengers.append(queue.popleft())
    return as_clock(passengers[-1] - 1 if len(passengers) == m else departure)

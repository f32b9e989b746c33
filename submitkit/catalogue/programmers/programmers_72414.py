"""광고 삽입"""

from itertools import accumulate
from random import Random

from submitkit.catalogue import X

LONGEST = 100 * 3600 - 1

Video = tuple[str, str, list[str]]


def describe(x: X) -> None:
    play_time = x.clock(1, LONGEST, parts=3)
    x.clock(1, play_time, parts=3)
    for _ in x.rows((1, 300_000)):
        with x.string("-"):
            start = x.clock(0, play_time - 1, parts=3)
            x.clock(start + 1, play_time, parts=3)
    x.build(a_short_advertisement)


def a_short_advertisement(rng: Random, play_time: str, adv_time: str, logs: list[str]) -> Video:
    """The video has few seconds for each viewer, so that ties and shared ends are common."""
    logs = logs[:50_000]  # More would take too long to read back.
    length = min(LONGEST, 3 * len(logs) + rng.randint(0, 9))
    spans = [sorted(rng.sample(range(length + 1), 2)) for _ in logs]
    logs = [f"{clock(start)}-{clock(end)}" for start, end in spans]
    return clock(length), clock(rng.randint(1, length // 3)), logs


def clock(time: int) -> str:
    return f"{time // 3600:02}:{time // 60 % 60:02}:{time % 60:02}"


def solution(play_time: str, adv_time: str, logs: list[str]) -> str:
    """One running sum gives the viewers in each second, and another the time watched so far."""
    changes = [0] * (seconds(play_time) + 1)
    for log in logs:
        changes[seconds(log[:8])] += 1
        changes[seconds(log[9:])] -= 1
    watched = [0, *accumulate(accumulate(changes[:-1]))]
    totals = [end - start for start, end in zip(watched, watched[seconds(adv_time) :])]
    return clock(totals.index(max(totals)))


def seconds(time: str) -> int:
    return int(time[:2]) * 3600 + int(time[3:5]) * 60 + int(time[6:])

"""[1차] 추석 트래픽"""

from bisect import bisect_left
from random import Random

from submitkit.catalogue import X

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
END = r"2016-09-15 ([01]\d|2[0-3]):[0-5]\d:[0-5]\d\.\d\d\d"
DURATION = r"(0\.\d{1,3}|[12](\.\d{1,3})?|3(\.0{1,3})?)s"


def describe(x: X) -> None:
    ends = []
    for _ in x.rows((1, 2000)):
        with x.string(" "):
            end = x.text(END)
            assert float(x.text(DURATION)[:-1]) > 0, "a processing time must be at least 0.001s"
        ends.append(end)
    x.build(
        all_day_long, a_rush_on_the_hour, gaps_of_about_a_second, inexact_durations, always=True
    )
    assert ends == sorted(ends), "lines must be in rising order of finishing time"


def all_day_long(rng: Random, lines: list[str]) -> list[str]:
    return sorted(lines)


def a_rush_on_the_hour(rng: Random, lines: list[str]) -> list[str]:
    middle = rng.randint(0, 24) * HOUR
    first, last = max(0, middle - 5 * SECOND), min(DAY - 1, middle + 5 * SECOND)
    return sorted(ending_at(rng.randint(first, last), line) for line in lines)


def gaps_of_about_a_second(rng: Random, lines: list[str]) -> list[str]:
    """Each request starts just in time to share a second with an earlier one, or just too late."""
    ends = [rng.randrange(DAY - 4 * SECOND * len(lines))]
    for line in lines[1:]:
        ends.append(rng.choice(ends) + duration_of(line) + SECOND - rng.randint(1, 2))
    return sorted(map(ending_at, ends, lines))


def inexact_durations(rng: Random, lines: list[str]) -> list[str]:
    """As a float, 1.001 times 1000 is just under 1001, so int() loses a millisecond."""
    inexact = [ms / SECOND for ms in range(1, 3 * SECOND) if ms / SECOND * SECOND < ms]
    lines = [f"{line.rpartition(' ')[0]} {rng.choice(inexact)}s" for line in lines]
    return gaps_of_about_a_second(rng, lines)


def ending_at(end: int, line: str) -> str:
    day, _, duration = line.split()
    clock = f"{end // HOUR:02}:{end // MINUTE % 60:02}:{end // SECOND % 60:02}"
    return f"{day} {clock}.{end % SECOND:03} {duration}"


def duration_of(line: str) -> int:
    return round(float(line.split()[2][:-1]) * SECOND)


def solution(lines: list[str]) -> int:
    """One of the busiest seconds begins as a request ends."""
    starts = sorted(end_of(line) - duration_of(line) + 1 for line in lines)
    return max(
        bisect_left(starts, end_of(line) + SECOND) - finished for finished, line in enumerate(lines)
    )


def end_of(line: str) -> int:
    hours, minutes, seconds = line.split()[1].split(":")
    return int(hours) * HOUR + int(minutes) * MINUTE + round(float(seconds) * SECOND)

"""호텔 대실"""

from submitkit.catalogue import X

DAY = 24 * 60
CLEANING = 10


def describe(x: X) -> None:
    for _ in x.rows((1, 1000)):
        start = x.clock(0, DAY - 2)
        x.clock(start + 1, DAY - 1)


def solution(book_time: list[list[str]]) -> int:
    """It needs as many rooms as are taken at the busiest moment when a guest arrives."""
    stays = [(minutes(start), minutes(end) + CLEANING) for start, end in book_time]
    return max(sum(start <= now < end for start, end in stays) for now, _ in stays)


def minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])

"""호텔 대실"""

from random import Random

from submitkit.catalogue import X

DAY = 24 * 60
CLEANING = 10


def describe(x: X) -> None:
    for _ in x.rows((1, 1000)):
        start = x.clock(0, DAY - 2)
        x.clock(start + 1, DAY - 1)
    x.build(short_stays_back_to_back)


def short_stays_back_to_back(rng: Random, book_time: list[list[str]]) -> list[list[str]]:
    """Guests come just as a room is ready, or a minute before or after that."""
    stays: list[tuple[int, int]] = []
    for _ in book_time:
        start = rng.choice(stays)[1] + CLEANING + rng.randint(-1, 1) if stays else DAY
        if start > DAY - 2:
            start = rng.randint(0, DAY - 2)
        stays.append((start, min(DAY - 1, start + rng.randint(1, 60))))
    rng.shuffle(stays)
    return [[f"{time // 60:02}:{time % 60:02}" for time in stay] for stay in stays]


def solution(book_time: list[list[str]]) -> int:
    """It needs as many rooms as are taken at the busiest moment when a guest arrives."""
    stays = [(minutes(start), minutes(end) + CLEANING) for start, end in book_time]
    return max(sum(start <= now < end for start, end in stays) for now, _ in stays)


def minutes(time: str) -> int:
    return int(time[:2]) * 60 + int(time[3:])

"""명예의 전당 (1)"""

from heapq import heappop, heappush

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.size(3, 100)
    x.ints((7, 1000), 0, 2000)


def solution(k: int, score: list[int]) -> list[int]:
    """A heap holds the k best scores, with the lowest on top."""
    hall: list[int] = []
    announced = []
    for points in score:
        heappush(hall, points)
        if len(hall) > k:
            heappop(hall)
        announced.append(hall[0])
    return announced

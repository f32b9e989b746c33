"""징검다리"""

from submitkit.catalogue import X

MAX_SIZE = 30


def describe(x: X) -> None:
    # The rocks lie between the two ends, and the statement never puts two in one place.
    distance = x.size(2, 1_000_000_000)
    rocks = x.ints((1, min(distance - 1, 50_000)), 1, distance - 1, distinct=True)
    x.int(1, len(rocks))


def solution(distance: int, rocks: list[int], n: int) -> int:
    """A binary search finds the widest gap that n removals can ensure."""
    points = [*sorted(rocks), distance]
    low, high = 1, distance
    while low < high:
        gap = (low + high + 1) // 2
        if removals(points, gap) <= n:
            low = gap
        else:
            high = gap - 1
    return low


def removals(points: list[int], gap: int) -> int:
    """If the far end is too near, the last rock that was kept goes in its place."""
    removed = previous = 0
    for point in points:
        if point - previous < gap:
            removed += 1
        else:
            previous = point
    return removed

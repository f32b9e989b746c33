"""택배 배달과 수거하기"""

from math import ceil
from random import Random

from submitkit.catalogue import X

Boxes = list[int]
Input = tuple[int, int, Boxes, Boxes]


def describe(x: X) -> None:
    x.int(1, 50)
    n = x.size(1, 100_000)
    x.ints(n, 0, 50)
    x.ints(n, 0, 50)
    x.build(many_houses_with_nothing, far_deliveries_and_near_pickups)


def many_houses_with_nothing(
    rng: Random, cap: int, n: int, deliveries: Boxes, pickups: Boxes
) -> Input:
    """The others have few boxes, which often fill the truck exactly."""
    counts = [0, 0, 0, 0, 1, 2, 3, 4]
    return rng.randint(1, 5), n, rng.choices(counts, k=n), rng.choices(counts, k=n)


def far_deliveries_and_near_pickups(
    rng: Random, cap: int, n: int, deliveries: Boxes, pickups: Boxes
) -> Input:
    """It is too slow to search the long rows of zeros again on every trip."""
    half = n // 2
    return rng.randint(1, 5), n, [0] * half + deliveries[half:], pickups[:half] + [0] * (n - half)


def solution(cap: int, n: int, deliveries: Boxes, pickups: Boxes) -> int:
    """Each stretch of road is driven out and back as often as the boxes beyond it need."""
    outward = homeward = distance = 0
    for house in reversed(range(n)):
        outward += deliveries[house]
        homeward += pickups[house]
        distance += 2 * ceil(max(outward, homeward) / cap)
    return distance

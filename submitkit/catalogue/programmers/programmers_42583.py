"""다리를 지나는 트럭"""

from collections import deque
from random import Random

from submitkit.catalogue import X

UNNOTICED = "TLE"
# Most inputs last about this long at most, so that a wrong answer shows even in a solution that
# steps through every second.
MOST_SECONDS = 500_000

Input = tuple[int, int, list[int]]


def describe(x: X) -> None:
    x.size(1, 10_000)
    weight = x.int(1, 10_000)
    x.ints((1, 10_000), 1, weight)
    x.build(
        a_short_bridge, few_trucks, light_trucks, a_full_bridge, one_truck_at_a_time, always=True
    )


def a_short_bridge(rng: Random, length: int, weight: int, trucks: list[int]) -> Input:
    return min(length, MOST_SECONDS // len(trucks)), weight, trucks


def few_trucks(rng: Random, length: int, weight: int, trucks: list[int]) -> Input:
    return length, weight, trucks[: min(len(trucks) // 2 + 1, MOST_SECONDS // length)]


def light_trucks(rng: Random, length: int, weight: int, trucks: list[int]) -> Input:
    """Many share the bridge, and they often weigh just what it bears."""
    trucks = [rng.randint(1, 5) for _ in trucks]
    return length, max(*trucks, sum(trucks) // rng.randint(4, 8)), trucks


def a_full_bridge(rng: Random, length: int, weight: int, trucks: list[int]) -> Input:
    """Only its length holds the trucks back."""
    return (length + 1) // 2, max(weight, len(trucks)), [1] * len(trucks)


def one_truck_at_a_time(rng: Random, length: int, weight: int, trucks: list[int]) -> Input:
    """At full size this lasts 100,000,000 seconds."""
    return length, weight, [rng.randint(weight // 2 + 1, weight) for _ in trucks]


def solution(bridge_length: int, weight: int, truck_weights: list[int]) -> int:
    """Each truck enters a second after the last, or as soon as enough others have left."""
    entered: deque[tuple[int, int]] = deque()
    time = load = 0
    for truck in truck_weights:
        time += 1
        while load + truck > weight:
            leaving_time, leaving_weight = entered.popleft()
            time = max(time, leaving_time)
            load -= leaving_weight
        entered.append((time + bridge_length, truck))
        load += truck
    return time + bridge_length

"""무지의 먹방 라이브"""

from heapq import heapify, heappop
from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
UNNOTICED = "WA"


def describe(x: X) -> None:
    x.ints((1, 200_000), 1, 100_000_000)
    x.int(1, 2 * 10**13)
    x.build(small_portions, a_break_near_the_end, a_break_midway)


def small_portions(rng: Random, food_times: list[int], k: int) -> tuple[list[int], int]:
    food_times = [rng.randint(1, 6) for _ in food_times]
    return food_times, rng.randint(1, sum(food_times))


def a_break_near_the_end(rng: Random, food_times: list[int], k: int) -> tuple[list[int], int]:
    return food_times, max(1, sum(food_times) - rng.randint(0, 2 * len(food_times)))


def a_break_midway(rng: Random, food_times: list[int], k: int) -> tuple[list[int], int]:
    """Many dishes are empty by then, and many are not."""
    total = sum(food_times)
    return food_times, rng.randint(total // 3 + 1, 2 * total // 3 + 1)


def solution(food_times: list[int], k: int) -> int:
    """Skip whole rounds up to the end of each food, the smallest first, while time remains."""
    foods = [(time, number) for number, time in enumerate(food_times, 1)]
    heapify(foods)
    rounds = 0
    while foods:
        seconds = (foods[0][0] - rounds) * len(foods)
        if k < seconds:
            return sorted(number for _, number in foods)[k % len(foods)]
        k -= seconds
        rounds, _ = heappop(foods)
    return -1

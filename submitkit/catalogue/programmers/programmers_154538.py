"""숫자 변환하기"""

from math import isqrt
from random import Random

from submitkit.catalogue import X

UNNOTICED = "TLE RE"
MAX_SIZE = 100


def describe(x: X) -> None:
    x.argument(2)
    y = x.size(2, 1_000_000)
    x.argument(1)
    x.int(1, y)
    x.argument(3)
    x.int(1, y - 1)
    x.build(
        a_small_start_and_step,
        an_odd_goal_for_even_numbers,
        a_long_run_of_additions,
        a_goal_within_reach,
    )


def a_small_start_and_step(rng: Random, x: int, y: int, n: int) -> tuple[int, int, int]:
    return rng.randint(1, min(y, 9)), y, rng.randint(1, min(y - 1, 5))


def an_odd_goal_for_even_numbers(rng: Random, x: int, y: int, n: int) -> tuple[int, int, int]:
    return 2, max(3, y - 1 + y % 2), 2


def a_long_run_of_additions(rng: Random, x: int, y: int, n: int) -> tuple[int, int, int]:
    return y // 2 + 1, y, 1


def a_goal_within_reach(rng: Random, x: int, y: int, n: int) -> tuple[int, int, int]:
    """It is the end of some random moves, so the step may be long."""
    start = goal = rng.randint(1, isqrt(y))
    step = rng.randint(1, isqrt(y))
    while moves := [move for move in (goal + step, 2 * goal, 3 * goal) if move <= y]:
        goal = rng.choice(moves)
    return start, goal, step


def solution(x: int, y: int, n: int) -> int:
    """Search breadth first, and visit each number once."""
    seen, latest, steps = {x}, {x}, 0
    while latest:
        if y in latest:
            return steps
        latest = {new for old in latest for new in (old + n, old * 2, old * 3) if new <= y} - seen
        seen |= latest
        steps += 1
    return -1

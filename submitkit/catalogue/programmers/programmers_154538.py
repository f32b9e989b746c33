"""숫자 변환하기"""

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
    x.build(a_small_start_and_step, an_odd_goal_for_even_numbers, a_long_run_of_additions)


def a_small_start_and_step(rng: Random, x: int, y: int, n: int) -> tuple[int, int, int]:
    return rng.randint(1, min(y, 9)), y, rng.randint(1, min(y - 1, 5))


def an_odd_goal_for_even_numbers(rng: Random, x: int, y: int, n: int) -> tuple[int, int, int]:
    return 2, max(3, y - 1 + y % 2), 2


def a_long_run_of_additions(rng: Random, x: int, y: int, n: int) -> tuple[int, int, int]:
    return y // 2 + 1, y, 1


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

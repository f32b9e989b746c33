"""선입 선출 스케줄링"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 20


def describe(x: X) -> None:
    x.size(1, 50_000)
    x.ints((2, 10_000), 1, 10_000)
    x.build(quick_cores, two_slow_cores)


def quick_cores(rng: Random, n: int, cores: list[int]) -> tuple[int, list[int]]:
    """There are more jobs than cores, and several cores often finish together."""
    return min(n + len(cores), 50_000), [rng.randint(1, 6) for _ in cores]


def two_slow_cores(rng: Random, n: int, cores: list[int]) -> tuple[int, list[int]]:
    return n, [rng.randint(9000, 10_000) for _ in range(2)]


def solution(n: int, cores: list[int]) -> int:
    """Bisect for the moment when the last job starts, and see which cores are free then."""

    def started_by(time: int) -> int:
        return sum(time // duration + 1 for duration in cores)

    low, high = 0, n * min(cores)
    while low < high:
        middle = (low + high) // 2
        if started_by(middle) >= n:
            high = middle
        else:
            low = middle + 1
    free = [number for number, duration in enumerate(cores, 1) if low % duration == 0]
    waiting = n - started_by(low - 1)
    return free[waiting - 1]

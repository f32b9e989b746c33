"""[PCCP 기출문제] 2번 / 퍼즐 게임 챌린지"""

from random import Random

from submitkit.catalogue import X

Game = tuple[list[int], list[int], int]


def describe(x: X) -> None:
    diffs = x.ints((1, 300_000), 1, 100_000)
    times = x.ints(len(diffs), 1, 10_000)
    x.int(sum(times), 10**15)
    x.build(a_tight_limit, easy_puzzles, any_limit, always=True)
    assert diffs[0] == 1, "diffs[0] must be 1"


def a_tight_limit(rng: Random, diffs: list[int], times: list[int], limit: int) -> Game:
    """The limit is within one of the time that some level needs."""
    diffs = [1, *diffs[1:]]
    limit = time_needed(diffs, times, rng.randint(1, max(diffs))) + rng.randint(-1, 1)
    return diffs, times, max(sum(times), limit)


def easy_puzzles(rng: Random, diffs: list[int], times: list[int], limit: int) -> Game:
    return a_tight_limit(rng, rng.choices(range(1, 10), k=len(diffs)), times, limit)


def any_limit(rng: Random, diffs: list[int], times: list[int], limit: int) -> Game:
    return [1, *diffs[1:]], times, limit


def time_needed(diffs: list[int], times: list[int], level: int) -> int:
    return sum(times) + sum(
        (diff - level) * (time + previous)
        for diff, time, previous in zip(diffs[1:], times[1:], times)
        if diff > level
    )


def solution(diffs: list[int], times: list[int], limit: int) -> int:
    """A higher level never takes longer, so search for the lowest by halving."""
    low, high = 1, max(diffs)
    while low < high:
        level = (low + high) // 2
        if time_needed(diffs, times, level) <= limit:
            high = level
        else:
            low = level + 1
    return low

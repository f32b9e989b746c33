"""징검다리 건너기"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    stones = x.ints((1, 200_000), 1, 200_000_000)
    x.size(1, len(stones))
    x.build(falling_stones_and_long_jumps, short_jumps)


def falling_stones_and_long_jumps(rng: Random, stones: list[int], k: int) -> tuple[list[int], int]:
    """A sliding window loses its highest stone at every step."""
    return sorted(stones, reverse=True), (len(stones) + 1) // 2


def short_jumps(rng: Random, stones: list[int], k: int) -> tuple[list[int], int]:
    return stones, rng.randint(1, min(k, 5))


def solution(stones: list[int], k: int) -> int:
    """Bisect for the number of friends."""
    possible, too_many = 1, max(stones) + 1
    while too_many - possible > 1:
        middle = (possible + too_many) // 2
        if can_cross(stones, k, middle):
            possible = middle
        else:
            too_many = middle
    return possible


def can_cross(stones: list[int], k: int, friends: int) -> bool:
    """The last friend must not find k stones in a row worn out."""
    gap = 0
    for stone in stones:
        gap = gap + 1 if stone < friends else 0
        if gap == k:
            return False
    return True

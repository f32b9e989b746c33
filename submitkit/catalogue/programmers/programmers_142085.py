"""디펜스 게임"""

from heapq import heapify, heappushpop
from random import Random

from submitkit.catalogue import X

Game = tuple[int, int, list[int]]


def describe(x: X) -> None:
    x.int(1, 10**9)
    x.size(1, 500_000)
    x.ints((1, 1_000_000), 1, 1_000_000)
    x.build(a_close_fight, many_weak_waves)


def a_close_fight(rng: Random, n: int, k: int, enemy: list[int]) -> Game:
    """The soldiers are just enough for some of the rounds, or are one too few."""
    k = rng.randint(1, max(1, len(enemy) // 3))
    rounds = rng.randint(len(enemy) // 2, len(enemy))
    n = sum(sorted(enemy[:rounds])[:-k]) - rng.randint(0, 1)
    return min(max(n, 1), 10**9), k, enemy


def many_weak_waves(rng: Random, n: int, k: int, enemy: list[int]) -> Game:
    return a_close_fight(rng, n, k, rng.choices(range(1, min(len(enemy), 1000) + 1), k=len(enemy)))


def solution(n: int, k: int, enemy: list[int]) -> int:
    """The k largest waves so far are skipped, and soldiers meet all the others."""
    skipped = enemy[:k]
    heapify(skipped)
    for survived in range(k, len(enemy)):
        n -= heappushpop(skipped, enemy[survived])
        if n < 0:
            return survived
    return len(enemy)

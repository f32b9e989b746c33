"""단체사진 찍기"""

from itertools import permutations
from operator import eq, gt, lt
from random import Random

from submitkit.catalogue import X

FRIENDS = "ACFJMNRT"
MAX_SIZE = 5


def describe(x: X) -> None:
    n = x.size(1, 100)
    for _ in x.rows(n):
        wish = x.text(f"[{FRIENDS}]~[{FRIENDS}][=<>][0-6]")
        assert wish[0] != wish[2], "a condition must name two different friends"
    x.build(wishes_that_one_order_meets)


def wishes_that_one_order_meets(rng: Random, n: int, data: list[str]) -> tuple[int, list[str]]:
    order, wishes = rng.sample(FRIENDS, len(FRIENDS)), []
    for _ in range(n):
        a, b = rng.sample(range(len(FRIENDS)), 2)
        gap, wanted = abs(a - b) - 1, rng.randint(0, 6)
        sign = "=" if gap == wanted else "<" if gap < wanted else ">"
        wishes.append(f"{order[a]}~{order[b]}{sign}{wanted}")
    return n, wishes


def solution(n: int, data: list[str]) -> int:
    """Start with every way to give out the places, and keep those that meet each wish."""
    ways = list(permutations(range(len(FRIENDS))))
    for wish in data:
        a, b = FRIENDS.index(wish[0]), FRIENDS.index(wish[2])
        holds, wanted = {"=": eq, "<": lt, ">": gt}[wish[3]], int(wish[4])
        ways = [places for places in ways if holds(abs(places[a] - places[b]) - 1, wanted)]
    return len(ways)

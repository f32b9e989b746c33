"""방문 길이"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 40
STEPS = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}


def describe(x: X) -> None:
    x.word((1, 500), "UDRL")
    x.build(long_straight_runs)


def long_straight_runs(rng: Random, dirs: str) -> str:
    """They reach the edges and the corners."""
    return "".join(letter * rng.randint(1, 11) for letter in dirs)[: len(dirs)]


def solution(dirs: str) -> int:
    """A road is the set of its two ends, so it is the same both ways."""
    x = y = 0
    roads = set()
    for letter in dirs:
        dx, dy = STEPS[letter]
        if abs(x + dx) <= 5 and abs(y + dy) <= 5:
            roads.add(frozenset([(x, y), (x + dx, y + dy)]))
            x, y = x + dx, y + dy
    return len(roads)

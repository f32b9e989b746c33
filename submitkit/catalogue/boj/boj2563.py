"""색종이"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    papers = x.size(1, 100)
    for _ in x.rows(papers):
        left = x.int(1, 90)
        bottom = x.int(1, 90)
    x.build(a_pile, side_by_side)


def a_pile(rng: Random, text: str) -> list[object]:
    """The papers lie close together, so three or more often cover one spot."""
    papers = int(text.split()[0])
    left, bottom = rng.randint(1, 78), rng.randint(1, 78)
    corners = [(left + rng.randint(0, 12), bottom + rng.randint(0, 12)) for _ in range(papers)]
    return [papers, *corners]


def side_by_side(rng: Random, text: str) -> list[object]:
    """The papers meet along their edges, and a hundred cover all that can be covered."""
    papers = int(text.split()[0])
    places = [1, *range(10, 91, 10)]
    return [papers, *rng.sample([(left, bottom) for left in places for bottom in places], papers)]


def solution(stdin: str) -> str:
    """Count the unit squares that are covered."""
    _, *numbers = map(int, stdin.split())
    covered = {
        (left + across, bottom + up)
        for left, bottom in zip(numbers[::2], numbers[1::2])
        for across in range(10)
        for up in range(10)
    }
    return str(len(covered))

"""ABCDE"""

from itertools import combinations
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(5, 2000)
    m = x.size(1, min(2000, n * (n - 1) // 2))
    x.edges(n, m, simple=True, first=0)
    x.build(groups_of_four, two_stars, a_star_with_a_triangle, one_group_of_five, a_path_at_the_end)


def renamed(rng: Random, n: int, edges: list[tuple[int, int]]) -> list[object]:
    names = rng.sample(range(n), n)
    lines = [rng.sample([names[a], names[b]], 2) for a, b in edges[:2000]]
    rng.shuffle(lines)
    return [(n, len(lines)), *lines]


def groups_of_four(rng: Random, text: str) -> list[object]:
    """There are many cycles, and no path of five."""
    n = int(text.split()[0])
    groups = [range(first, min(n, first + 4)) for first in range(0, n, 4)]
    return renamed(rng, n, [pair for group in groups for pair in combinations(group, 2)])


def two_stars(rng: Random, text: str) -> list[object]:
    """Their centres are friends, so there are very many paths of four, and none of five."""
    n = int(text.split()[0])
    return renamed(rng, n, [(0, 1), *((leaf % 2, leaf) for leaf in range(2, n))])


def a_star_with_a_triangle(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    return renamed(rng, n, [(1, 2), *((0, leaf) for leaf in range(1, n))])


def one_group_of_five(rng: Random, text: str) -> list[object]:
    """The only path of five lies among cycles, so a search has to take its marks back."""
    n = int(text.split()[0])
    path = [(0, 1), (1, 2), (2, 3), (3, 4)]
    chords = rng.choice([[(1, 3)], [(0, 2), (2, 4)], [(0, 3)], [(0, 2), (1, 3), (0, 3)]])
    return renamed(rng, n, path + chords + [(5, leaf) for leaf in range(6, n)])


def a_path_at_the_end(rng: Random, text: str) -> list[object]:
    """The last five people form the only long path, and the first of them is in its middle."""
    n = int(text.split()[0])
    path = [n - 1, n - 3, n - 5, n - 4, n - 2]
    edges = [*((a, a + 1) for a in range(n - 6) if a % 4 < 3), *zip(path, path[1:])]
    return [(n, len(edges)), *edges]


def solution(stdin: str) -> str:
    """For each middle person, look for two arms of two people that do not overlap."""
    n, _, *numbers = map(int, stdin.split())
    friends: list[list[int]] = [[] for _ in range(n)]
    for a, b in zip(numbers[::2], numbers[1::2]):
        friends[a].append(b)
        friends[b].append(a)
    for middle in range(n):
        # An arm's end has three people to avoid, so four candidates are enough.
        arms = [{b, a} for b in friends[middle] for a in friends[b][:4] if a != middle]
        if any(one.isdisjoint(other) for one, other in combinations(arms, 2)):
            return "1"
    return "0"

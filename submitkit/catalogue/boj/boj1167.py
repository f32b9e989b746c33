"""트리의 지름"""

from collections.abc import Callable
from random import Random

from submitkit.catalogue import X

Links = dict[int, dict[int, int]]


def describe(x: X) -> None:
    n = x.size(2, 100_000)
    lines = []
    for _ in x.rows(n):
        vertex = x.int(1, n)
        # Each edge has a neighbour and a distance, and -1 ends the line.
        edges = x.ints((3, 2 * n - 1, 5 * n - 4), -1, max(n, 10_000))
        lines.append([vertex, *edges])
    x.build(a_random_tree, a_deep_tree, a_heavy_path, a_star, always=True)
    assert all(len(line) % 2 == 0 and line[-1] == -1 for line in lines), (
        "each line must have a vertex, pairs of vertex and distance, then -1"
    )
    links = links_of(lines)
    assert sorted(links) == list(range(1, n + 1)), "each vertex from 1 to V must have one line"
    assert all(
        b in links and links[b].get(a) == distance and 1 <= distance <= 10_000
        for a in links
        for b, distance in links[a].items()
    ), "each edge must be listed at both ends, with one distance from 1 to 10,000"
    assert len(distances_from(1, links)) == n, "all the vertices must be connected"


def tree(rng: Random, text: str, parent_of: Callable[[int], int], least: int = 1) -> list[object]:
    """Write a tree with its vertices named, and its lines ordered, at random."""
    n = int(text.split(maxsplit=1)[0])
    rows = [[name] for name in rng.sample(range(1, n + 1), n)]
    for child in range(1, n):
        parent, distance = parent_of(child), rng.randint(least, 10_000)
        rows[child] += rows[parent][0], distance
        rows[parent] += rows[child][0], distance
    rng.shuffle(rows)
    return [n, *([*row, -1] for row in rows)]


def a_random_tree(rng: Random, text: str) -> list[object]:
    """Each vertex hangs from any earlier one."""
    return tree(rng, text, rng.randrange)


def a_deep_tree(rng: Random, text: str) -> list[object]:
    """A long trunk has short branches."""
    return tree(rng, text, lambda child: max(0, child - rng.randint(1, 3)))


def a_heavy_path(rng: Random, text: str) -> list[object]:
    """The depth and the answer are about the greatest."""
    return tree(rng, text, lambda child: child - 1, least=9998)


def a_star(rng: Random, text: str) -> list[object]:
    """One line holds every edge."""
    return tree(rng, text, lambda child: 0)


def links_of(lines: list[list[int]]) -> Links:
    return {line[0]: dict(zip(line[1::2], line[2::2])) for line in lines}


def distances_from(start: int, links: Links) -> dict[int, int]:
    distances, queue = {start: 0}, [start]
    for a in queue:
        for b, length in links[a].items():
            if b not in distances:
                distances[b] = distances[a] + length
                queue.append(b)
    return distances


def solution(stdin: str) -> str:
    """The farthest vertex from any vertex is an end of a longest path."""
    links = links_of([list(map(int, line.split())) for line in stdin.strip().splitlines()[1:]])
    distances = distances_from(1, links)
    end = max(distances, key=distances.__getitem__)
    return str(max(distances_from(end, links).values()))

"""트리의 지름"""

from collections.abc import Callable
from random import Random

from submitkit.catalogue import X

Links = dict[int, dict[int, int]]


def describe(x: X) -> None:
    n = x.size(2, 100_000)
    links: Links = {}
    for _ in x.rows(n):
        vertex = x.int(1, n)
        links[vertex] = {}
        for _ in x.items((1, n - 1, 2 * n - 2), until=-1):
            neighbour = x.int(1, n)
            distance = x.int(1, 10_000)
            links[vertex][neighbour] = distance
    x.build(a_random_tree, a_deep_tree, a_heavy_path, a_star, always=True)
    assert len(links) == n
    assert all(links[b].get(a) == length for a in links for b, length in links[a].items())
    assert len(distances_from(1, links)) == n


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
    links = {}
    for line in stdin.strip().splitlines()[1:]:
        vertex, *pairs, _ = map(int, line.split())
        links[vertex] = dict(zip(pairs[::2], pairs[1::2]))
    distances = distances_from(1, links)
    end = max(distances, key=distances.__getitem__)
    return str(max(distances_from(end, links).values()))

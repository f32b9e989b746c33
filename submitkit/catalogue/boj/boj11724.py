"""연결 요소의 개수"""

from itertools import combinations, pairwise
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    vertices = x.size(1, 1000)
    edges = x.size(0, vertices * (vertices - 1) // 2)
    x.edges(vertices, edges, simple=True)
    x.build(dense_groups, paths_in_any_order)


def dense_groups(rng: Random, text: str) -> list[object]:
    """A few groups have nearly all their edges, and one vertex has none."""
    vertices = int(text.split(maxsplit=1)[0])
    group = [rng.choice((0, 0, 0, 1, 2)) for _ in range(vertices)]
    group[rng.randrange(vertices)] = 3
    pairs = combinations(range(vertices), 2)
    edges = [(a + 1, b + 1) for a, b in pairs if group[a] == group[b] and rng.random() < 0.9]
    return written(rng, vertices, edges)


def paths_in_any_order(rng: Random, text: str) -> list[object]:
    """A shuffled path is cut in a few places, so every edge matters."""
    vertices = int(text.split(maxsplit=1)[0])
    path = list(pairwise(rng.sample(range(1, vertices + 1), vertices)))
    return written(rng, vertices, rng.sample(path, max(0, len(path) - rng.randint(0, 3))))


def written(rng: Random, vertices: int, edges: list[tuple[int, int]]) -> list[object]:
    rng.shuffle(edges)
    return [(vertices, len(edges)), *(rng.choice(((a, b), (b, a))) for a, b in edges)]


def solution(stdin: str) -> str:
    """Search from each vertex that has not been reached."""
    vertices, _, *ends = map(int, stdin.split())
    neighbours: list[list[int]] = [[] for _ in range(vertices + 1)]
    for a, b in zip(ends[::2], ends[1::2]):
        neighbours[a].append(b)
        neighbours[b].append(a)
    unseen = set(range(1, vertices + 1))
    components = 0
    while unseen:
        components += 1
        stack = [unseen.pop()]
        while stack:
            reached = unseen.intersection(neighbours[stack.pop()])
            unseen -= reached
            stack += reached
    return str(components)

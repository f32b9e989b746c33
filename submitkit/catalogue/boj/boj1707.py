"""이분 그래프"""

from collections.abc import Iterator
from itertools import islice
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 8


def describe(x: X) -> None:
    cases = x.size(2, 5)
    for _ in x.rows(cases):
        # An edge joins two different vertices, so there are at least two. It may be repeated.
        vertices = x.size(2, 20_000)
        edges = x.size(1, 200_000)
        x.edges(vertices, edges, loops=False)
    x.build(two_sides_and_a_late_edge, odd_and_even_rings, a_triangle_in_the_last_part)


def graphs(text: str) -> Iterator[tuple[int, list[int]]]:
    """Yield each graph's number of vertices, and the ends of its edges in one list."""
    numbers = map(int, text.split())
    for _ in range(next(numbers)):
        vertices, edges = next(numbers), next(numbers)
        yield vertices, list(islice(numbers, 2 * edges))


def two_sides_and_a_late_edge(rng: Random, text: str) -> list[object]:
    """In every other graph, the last edge lies within one side."""
    lines: list[object] = [text.split(maxsplit=1)[0]]
    for case, (vertices, ends) in enumerate(graphs(text)):
        names, count = rng.sample(range(1, vertices + 1), vertices), len(ends) // 2
        one, other = names[::2], names[1::2]
        edges = list(zip(rng.choices(one, k=count), rng.choices(other, k=count)))
        edges[::2] = [(b, a) for a, b in edges[::2]]
        if case % 2 == 0 and len(one) > 1:
            edges[-1] = one[0], one[1]
        lines += [(vertices, count), *edges]
    return lines


def odd_and_even_rings(rng: Random, text: str) -> list[object]:
    lines: list[object] = [text.split(maxsplit=1)[0]]
    for case, (vertices, _) in enumerate(graphs(text)):
        ring = rng.sample(range(1, vertices + 1), max(2, vertices - case % 2))
        edges = list(zip(ring, ring[1:] + ring[:1]))
        rng.shuffle(edges)
        lines += [(vertices, len(edges)), *edges]
    return lines


def a_triangle_in_the_last_part(rng: Random, text: str) -> list[object]:
    """The graphs are in many parts, and in every other graph the last part is a triangle."""
    lines: list[object] = [text.split(maxsplit=1)[0]]
    for case, (vertices, _) in enumerate(graphs(text)):
        last = max(3, vertices)
        edges = [(a, a + 1) for a in range(1, last - 3, 2)]
        edges += [(last - 2, last - 1), (last - 1, last)]
        if case % 2:
            edges.append((last, last - 2))
        lines += [(last, len(edges)), *edges]
    return lines


def is_bipartite(vertices: int, ends: list[int]) -> bool:
    neighbours: list[list[int]] = [[] for _ in range(vertices + 1)]
    for a, b in zip(ends[::2], ends[1::2]):
        neighbours[a].append(b)
        neighbours[b].append(a)
    side = [0] * (vertices + 1)
    for start in range(1, vertices + 1):
        if side[start]:
            continue
        side[start] = 1
        queue = [start]
        for a in queue:
            for b in neighbours[a]:
                if side[b] == side[a]:
                    return False
                if not side[b]:
                    side[b] = -side[a]
                    queue.append(b)
    return True


def solution(stdin: str) -> str:
    """Colour each part in two colours, by breadth-first search."""
    return "\n".join("YES" if is_bipartite(*graph) else "NO" for graph in graphs(stdin))

"""DFS와 BFS"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA RE"


def describe(x: X) -> None:
    # The statement says nothing of loops. An edge joins two vertices, so there are at least two.
    vertices = x.size(2, 1000)
    edges = x.size(1, 10_000)
    start = x.int(1, vertices)
    x.edges(vertices, edges, loops=False)
    x.build(a_path_from_the_start, a_start_with_no_edge)


def a_path_from_the_start(rng: Random, text: str) -> list[object]:
    """The search goes as deep as it can, and spare edges repeat those of the path."""
    vertices, count = map(int, text.split(maxsplit=2)[:2])
    order = rng.sample(range(1, vertices + 1), vertices)
    edges = list(zip(order, order[1:]))[:count]
    edges += rng.choices(edges, k=count - len(edges))
    rng.shuffle(edges)
    return [(vertices, count, order[0]), *edges]


def a_start_with_no_edge(rng: Random, text: str) -> list[object]:
    vertices, count, start = map(int, text.split(maxsplit=3)[:3])
    vertices = max(vertices, 3)
    others = [vertex for vertex in range(1, vertices + 1) if vertex != start]
    return [(vertices, count, start), *(rng.sample(others, 2) for _ in range(count))]


def solution(stdin: str) -> str:
    """Depth-first search with a stack, then breadth-first search."""
    vertices, _, start, *ends = map(int, stdin.split())
    neighbours: list[set[int]] = [set() for _ in range(vertices + 1)]
    for a, b in zip(ends[::2], ends[1::2]):
        neighbours[a].add(b)
        neighbours[b].add(a)
    by_depth, seen, stack = [], set(), [start]
    while stack:
        vertex = stack.pop()
        if vertex not in seen:
            seen.add(vertex)
            by_depth.append(vertex)
            stack += sorted(neighbours[vertex], reverse=True)
    by_breadth, seen = [start], {start}
    for vertex in by_breadth:
        by_breadth += sorted(neighbours[vertex] - seen)
        seen |= neighbours[vertex]
    return "\n".join(" ".join(map(str, order)) for order in (by_depth, by_breadth))

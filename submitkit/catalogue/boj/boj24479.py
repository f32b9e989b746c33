"""알고리즘 수업 - 깊이 우선 탐색 1"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(5, 100_000)
    m = x.size(1, min(200_000, n * (n - 1) // 2))
    start = x.int(1, n)
    x.edges(n, m, simple=True, ordered=True)
    x.build(a_path_from_the_start, a_star_in_disorder)


def as_lines(rng: Random, n: int, start: int, pairs: list[tuple[int, int]]) -> list[object]:
    rng.shuffle(pairs)
    return [(n, len(pairs), start), *map(sorted, pairs)]


def a_path_from_the_start(rng: Random, text: str) -> list[object]:
    """The search goes as deep as there are vertices."""
    n = int(text.split(maxsplit=1)[0])
    path = rng.sample(range(1, n + 1), n)
    return as_lines(rng, n, path[0], list(zip(path, path[1:])))


def a_star_in_disorder(rng: Random, text: str) -> list[object]:
    """The search keeps coming back to one vertex, whose edges are not sorted."""
    n, _, start = map(int, text.split(maxsplit=3)[:3])
    hub = rng.randint(1, n)
    return as_lines(rng, n, start, [(hub, other) for other in range(1, n + 1) if other != hub])


def solution(stdin: str) -> str:
    """Depth-first search with a stack, on which the lowest neighbour lies uppermost."""
    n, _, start, *ends = map(int, stdin.split())
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in zip(ends[::2], ends[1::2]):
        neighbours[a].append(b)
        neighbours[b].append(a)
    order, visited, stack = [0] * (n + 1), 0, [start]
    while stack:
        vertex = stack.pop()
        if not order[vertex]:
            visited += 1
            order[vertex] = visited
            stack += sorted(neighbours[vertex], reverse=True)
    return "\n".join(map(str, order[1:]))

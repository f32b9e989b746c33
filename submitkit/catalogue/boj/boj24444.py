"""알고리즘 수업 - 너비 우선 탐색 1"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(5, 100_000)
    m = x.size(1, min(200_000, n * (n - 1) // 2))
    start = x.int(1, n)
    x.edges(n, m, simple=True, ordered=True)
    x.build(two_hubs_with_falling_neighbours, a_ladder_of_diamonds)


def two_hubs_with_falling_neighbours(rng: Random, text: str) -> list[object]:
    """The queue holds nearly every vertex, and the lists come in the worst order for sorting."""
    n = int(text.split(maxsplit=1)[0])
    edges = [(hub, other) for other in range(n, 2, -1) for hub in (1, 2)]
    return [(n, len(edges), rng.randint(1, n)), *edges]


def a_ladder_of_diamonds(rng: Random, text: str) -> list[object]:
    """The shortest paths double at each step, as does a queue that marks its vertices late."""
    n = int(text.split(maxsplit=1)[0])
    names = rng.sample(range(1, n + 1), n)
    steps = [names[i : i + 2] for i in range(0, n, 2)]
    edges = [sorted((a, b)) for near, far in zip(steps, steps[1:]) for a in near for b in far]
    rng.shuffle(edges)
    return [(n, len(edges), names[0]), *edges]


def solution(stdin: str) -> str:
    """Breadth-first search, with each vertex's neighbours sorted."""
    n, _, start, *ends = map(int, stdin.split())
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in zip(ends[::2], ends[1::2]):
        neighbours[a].append(b)
        neighbours[b].append(a)
    turn = [0] * (n + 1)
    turn[start] = 1
    queue = [start]
    for a in queue:
        for b in sorted(neighbours[a]):
            if not turn[b]:
                queue.append(b)
                turn[b] = len(queue)
    return "\n".join(map(str, turn[1:]))

"""트리의 부모 찾기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(2, 100_000)
    x.tree(n)
    x.build(a_shuffled_path_from_the_root)


def a_shuffled_path_from_the_root(rng: Random, text: str) -> list[object]:
    """The tree is as deep as it can be, and neither its numbers nor its edges are in order."""
    n = int(text.split(maxsplit=1)[0])
    path = [1, *rng.sample(range(2, n + 1), n - 1)]
    edges = [rng.sample(edge, 2) for edge in zip(path, path[1:])]
    rng.shuffle(edges)
    return [n, *edges]


def solution(stdin: str) -> str:
    """Breadth-first search from the root."""
    n, *ends = map(int, stdin.split())
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in zip(ends[::2], ends[1::2]):
        neighbours[a].append(b)
        neighbours[b].append(a)
    parent, queue = [0] * (n + 1), [1]
    for node in queue:
        for other in neighbours[node]:
            if other != parent[node]:
                parent[other] = node
                queue.append(other)
    return "\n".join(map(str, parent[2:]))

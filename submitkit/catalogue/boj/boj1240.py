"""노드사이의 거리"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(2, 1000)
    m = x.size(1, 1000)
    for _ in x.tree(n):
        distance = x.int(1, 10_000)
    # Whether a question may name one node twice is left open. Here none does.
    for _ in x.rows(m):
        start = x.int(1, n)
        end = x.int(1, n)
        assert start != end, "the start and the destination must differ"
    x.build(far_ends_of_a_path)


def far_ends_of_a_path(rng: Random, text: str) -> list[object]:
    """Every question spans nearly the whole of a heavy path."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    edges = [(a, a + 1, rng.randint(9990, 10_000)) for a in range(1, n)]
    pairs = [(1 + rng.randint(0, n // 20), n - rng.randint(0, n // 20)) for _ in range(m - 1)]
    return [(n, m), *edges, (1, n), *(rng.sample(pair, 2) for pair in pairs)]


def solution(stdin: str) -> str:
    """Root the tree, and climb from the deeper node until the two meet."""
    n, m, *numbers = map(int, stdin.split())
    edges, pairs = numbers[: -2 * m], numbers[-2 * m :]
    links: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for a, b, length in zip(edges[::3], edges[1::3], edges[2::3]):
        links[a].append((b, length))
        links[b].append((a, length))
    parent, depth, queue = {}, {1: 0}, [1]
    for a in queue:
        for b, length in links[a]:
            if b not in depth:
                parent[b], depth[b] = a, depth[a] + length
                queue.append(b)
    answers = []
    for a, b in zip(pairs[::2], pairs[1::2]):
        both = depth[a] + depth[b]
        while a != b:
            a, b = (parent[a], b) if depth[a] > depth[b] else (a, parent[b])
        answers.append(both - 2 * depth[a])
    return "\n".join(map(str, answers))

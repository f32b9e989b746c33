"""바이러스 파이프"""

from collections import defaultdict
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20

Edges = list[list[int]]
Pipes = dict[int, list[int]]


def describe(x: X) -> None:
    n = x.size(2, 100)
    x.int(1, n)
    for _ in x.tree(n, ordered=True):
        x.int(1, 3)
    x.int(1, 10)
    x.build(long_branches)


def long_branches(
    rng: Random, n: int, infection: int, edges: Edges, k: int
) -> tuple[int, int, Edges, int]:
    """There are seldom enough moves to reach all their ends."""
    nodes = rng.sample(range(1, n + 1), n)
    edges = []
    for i in range(1, n):
        parent = nodes[rng.randrange(max(0, i - 4), i)]
        edges.append([*sorted([parent, nodes[i]]), rng.randint(1, 3)])
    rng.shuffle(edges)
    return n, infection, edges, min(k, n // 3 + 1)


def solution(n: int, infection: int, edges: Edges, k: int) -> int:
    """Keep every set of cultures that the moves so far can have infected."""
    pipes_of: dict[int, Pipes] = defaultdict(lambda: defaultdict(list))
    for a, b, kind in edges:
        pipes_of[kind][a].append(b)
        pipes_of[kind][b].append(a)
    outcomes = {frozenset([infection])}
    for _ in range(k):
        outcomes = {spread(infected, pipes) for infected in outcomes for pipes in pipes_of.values()}
    return max(map(len, outcomes))


def spread(infected: frozenset[int], pipes: Pipes) -> frozenset[int]:
    reached, stack = set(infected), list(infected)
    while stack:
        for neighbour in pipes[stack.pop()]:
            if neighbour not in reached:
                reached.add(neighbour)
                stack.append(neighbour)
    return frozenset(reached)

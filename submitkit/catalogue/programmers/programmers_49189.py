"""가장 먼 노드"""

from submitkit.catalogue import X

UNNOTICED = "MLE"
MAX_SIZE = 15


def describe(x: X) -> None:
    n = x.size(2, 20_000)
    # The statement does not say how far away a node is if no path leads to it.
    # Each row tells of an edge between two nodes, so there are no loops and none comes twice.
    x.edges(n, (n - 1, min(50_000, n * (n - 1) // 2)), connected=True, simple=True)


def solution(n: int, edge: list[list[int]]) -> int:
    """Search breadth first, and count the last level."""
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in edge:
        neighbours[a].append(b)
        neighbours[b].append(a)
    level, seen = {1}, {1}
    while further := {other for node in level for other in neighbours[node]} - seen:
        seen |= further
        level = further
    return len(level)

"""전력망을 둘로 나누기"""

from submitkit.catalogue import X

UNNOTICED = "RE"
MAX_SIZE = 15


def describe(x: X) -> None:
    n = x.size(2, 100)
    x.tree(n, ordered=True)


def solution(n: int, wires: list[list[int]]) -> int:
    """For each wire, count the towers on one side of it."""
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in wires:
        neighbours[a].append(b)
        neighbours[b].append(a)

    def size(tower: int, parent: int) -> int:
        return 1 + sum(size(child, tower) for child in neighbours[tower] if child != parent)

    return min(abs(n - 2 * size(a, b)) for a, b in wires)

"""등대"""

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    x.tree(x.size(2, 100_000))


def solution(n: int, lighthouse: list[list[int]]) -> int:
    """From the leaves up, a lighthouse that is still dark makes its parent light up."""
    neighbours: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in lighthouse:
        neighbours[a].append(b)
        neighbours[b].append(a)
    parents, order = [0] * (n + 1), [1]
    for house in order:
        for child in neighbours[house]:
            if child != parents[house]:
                parents[child] = house
                order.append(child)
    lit: set[int] = set()
    for house in reversed(order[1:]):
        if house not in lit:
            lit.add(parents[house])
    return len(lit)

"""섬 연결하기"""

from submitkit.catalogue import X

UNNOTICED = "RE WA"


def describe(x: X) -> None:
    n = x.size(1, 100)
    for _ in x.edges(n, (n - 1, n * (n - 1) // 2), simple=True, connected=True, first=0):
        x.int(1, 10_000)  # The statement gives no bound.


def solution(n: int, costs: list[list[int]]) -> int:
    """From the cheapest up, build each bridge that joins two separate groups of islands."""
    groups = list(range(n))
    total = 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if groups[a] != groups[b]:
            groups = [groups[a] if group == groups[b] else group for group in groups]
            total += cost
    return total

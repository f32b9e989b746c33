"""N과 M (2)"""

from itertools import combinations

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 8)
    m = x.size(1, n)


def solution(stdin: str) -> str:
    """List the combinations."""
    n, m = map(int, stdin.split())
    return "\n".join(" ".join(map(str, chosen)) for chosen in combinations(range(1, n + 1), m))

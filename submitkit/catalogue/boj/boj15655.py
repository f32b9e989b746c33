"""N과 M (6)"""

from itertools import combinations

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 8)
    m = x.size(1, n)
    x.line()
    numbers = x.ints(n, 1, 10_000, distinct=True)


def solution(stdin: str) -> str:
    """List the combinations of the sorted numbers."""
    _, m, *numbers = map(int, stdin.split())
    return "\n".join(" ".join(map(str, chosen)) for chosen in combinations(sorted(numbers), m))

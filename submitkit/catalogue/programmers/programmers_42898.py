"""등굣길"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True

MODULUS = 1_000_000_007


def describe(x: X) -> None:
    m = x.size(1, 100)
    n = x.size(2 if m == 1 else 1, 100)
    for _ in x.rows((0, min(10, m * n - 2))):
        puddle = x.int(1, m), x.int(1, n)
        assert puddle not in [(1, 1), (m, n)], "the home and the school must not be under water"
        x.unique(puddle)


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    """A dry cell is entered from above or from the left."""
    ways = [[0] * (m + 1) for _ in range(n + 1)]
    ways[0][1] = 1  # The one way to be at home comes from just above it.
    for row in range(1, n + 1):
        for column in range(1, m + 1):
            if [column, row] not in puddles:
                ways[row][column] = (ways[row - 1][column] + ways[row][column - 1]) % MODULUS
    return ways[n][m]

"""행렬 곱셈"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100)
    m = x.size(1, 100)
    a = x.grid(n, m, range(-100, 101))
    x.int(m, m)
    k = x.size(1, 100)
    b = x.grid(m, k, range(-100, 101))


def solution(stdin: str) -> str:
    """Multiply each row by each column."""
    lines = [[*map(int, line.split())] for line in stdin.strip().splitlines()]
    n = lines[0][0]
    columns = list(zip(*lines[n + 2 :]))
    return "\n".join(
        " ".join(str(sum(a * b for a, b in zip(row, column))) for column in columns)
        for row in lines[1 : n + 1]
    )

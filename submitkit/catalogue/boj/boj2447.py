"""별 찍기 - 10"""

from submitkit.catalogue import X

MAX_SIZE = 243


def describe(x: X) -> None:
    n = x.size(3, 3**7, where=lambda side: 3**7 % side == 0)


def solution(stdin: str) -> str:
    """Put eight copies of the pattern around a blank, until it is large enough."""
    rows = ["*"]
    while len(rows) < int(stdin):
        outer = [row * 3 for row in rows]
        rows = outer + [row + " " * len(row) + row for row in rows] + outer
    return "\n".join(rows)

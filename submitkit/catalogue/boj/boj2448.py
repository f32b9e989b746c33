"""별 찍기 - 11"""

from submitkit.catalogue import X

MAX_SIZE = 200
HEIGHTS = [3 * 2**power for power in range(11)]


def describe(x: X) -> None:
    n = x.size(3, 3072, where=lambda height: height in HEIGHTS)


def solution(stdin: str) -> str:
    """Double the picture, with one copy above two. Spaces fill it to twice its height."""
    rows = ["  *   ", " * *  ", "***** "]
    while len(rows) < int(stdin):
        margin = " " * len(rows)
        rows = [margin + row + margin for row in rows] + [row + row for row in rows]
    return "\n".join(rows)

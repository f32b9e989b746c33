"""정수 삼각형"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True
UNNOTICED = "RE WA"


def describe(x: X) -> None:
    for row in x.rows((1, 500)):
        x.ints(row + 1, 0, 9999)


def solution(triangle: list[list[int]]) -> int:
    """From the bottom up, each number takes the better of the two paths below it."""
    best = triangle[-1]
    for row in reversed(triangle[:-1]):
        best = [number + max(best[i], best[i + 1]) for i, number in enumerate(row)]
    return best[0]

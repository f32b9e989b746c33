"""타일 채우기"""

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 30


def describe(x: X) -> None:
    n = x.size(1, 30)


def solution(stdin: str) -> str:
    """Count the tilings of a whole wall, and of one that lacks a given corner."""
    whole, notched = [1, 0], [0, 1]
    n = int(stdin)
    for width in range(2, n + 1):
        whole.append(whole[width - 2] + 2 * notched[width - 1])
        notched.append(whole[width - 1] + notched[width - 2])
    return str(whole[n])

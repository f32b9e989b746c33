"""종이 자르기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    m = x.int(1, 99)
    n = x.int(1, 99)


def solution(M: int, N: int) -> int:
    """Each cut adds one piece."""
    return M * N - 1

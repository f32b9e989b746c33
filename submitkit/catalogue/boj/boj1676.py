"""팩토리얼 0의 개수"""

from submitkit.catalogue import X

MAX_SIZE = 501  # Every input is cheap, and the powers of five lie far apart.


def describe(x: X) -> None:
    n = x.size(0, 500)


def solution(stdin: str) -> str:
    """Count the factors of five, by Legendre's formula."""
    n, zeros = int(stdin), 0
    while n:
        n //= 5
        zeros += n
    return str(zeros)

"""막대기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    length = x.int(1, 64)


def solution(stdin: str) -> str:
    """The pieces are different powers of two, so count the ones in binary."""
    return str(bin(int(stdin)).count("1"))

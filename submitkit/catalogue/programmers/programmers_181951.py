"""a와 b 출력하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    a = x.int(-100_000, 100_000)
    b = x.int(-100_000, 100_000)


def solution(stdin: str) -> str:
    a, b = stdin.split()
    return f"a = {a}\nb = {b}"

"""덧셈식 출력하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    a = x.int(1, 100)
    b = x.int(1, 100)


def solution(stdin: str) -> str:
    a, b = map(int, stdin.split())
    return f"{a} + {b} = {a + b}"

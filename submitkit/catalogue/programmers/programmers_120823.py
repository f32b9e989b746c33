"""직각삼각형 출력하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 10)


def solution(stdin: str) -> str:
    return "\n".join("*" * width for width in range(1, int(stdin) + 1))

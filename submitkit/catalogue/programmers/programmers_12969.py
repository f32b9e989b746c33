"""직사각형 별찍기"""

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    x.size(1, 1000)
    x.size(1, 1000)


def solution(stdin: str) -> str:
    width, height = map(int, stdin.split())
    return ("*" * width + "\n") * height

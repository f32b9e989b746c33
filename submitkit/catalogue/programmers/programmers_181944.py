"""홀짝 구분하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.int(1, 1000)


def solution(stdin: str) -> str:
    n = int(stdin)
    return f"{n} is odd" if n % 2 else f"{n} is even"

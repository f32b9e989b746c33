"""정수 내림차순으로 배치하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.int(1, 8_000_000_000)


def solution(n: int) -> int:
    return int("".join(sorted(str(n), reverse=True)))

"""[PCCE 기출문제] 2번 / 피타고라스의 정리"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    a = x.int(1, 99)
    x.line()
    c = x.int(a + 1, 100)


def solution(stdin: str) -> str:
    a, c = map(int, stdin.split())
    return str(c * c - a * a)

"""[PCCE 기출문제] 1번 / 출력"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    """There is no input."""


def solution(stdin: str) -> str:
    return "Spring is beginning\n13\n310"

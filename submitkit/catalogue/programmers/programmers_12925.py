"""문자열을 정수로 바꾸기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement leaves open whether a zero may follow the sign, so here none does.
    x.text("[1-9][0-9]{0,4}|[+-][1-9][0-9]{0,3}")


def solution(s: str) -> int:
    return int(s)

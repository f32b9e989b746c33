"""특수문자 출력하기"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    """There is no input."""


def solution(stdin: str) -> str:
    return "!@#$%^&*(\\'\"<>?:;"

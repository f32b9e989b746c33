"""문자 리스트를 문자열로 변환하기"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    arr = x.words((1, 200), 1, ascii_lowercase)


def solution(arr: list[str]) -> str:
    return "".join(arr)

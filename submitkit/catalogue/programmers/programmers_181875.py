"""배열에서 문자열 대소문자 변환하기"""

from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    words = x.words((1, 20), (1, 20), ascii_letters)


def solution(strArr: list[str]) -> list[str]:
    return [word.upper() if i % 2 else word.lower() for i, word in enumerate(strArr)]

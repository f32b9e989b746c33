"""문자열 섞기"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    str1 = x.word((1, 10), ascii_lowercase)
    str2 = x.word(len(str1), ascii_lowercase)


def solution(str1: str, str2: str) -> str:
    return "".join(a + b for a, b in zip(str1, str2))

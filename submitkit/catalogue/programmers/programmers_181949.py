"""대소문자 바꿔서 출력하기"""

from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    word = x.word((1, 20), ascii_letters)


def solution(stdin: str) -> str:
    return stdin.strip().swapcase()

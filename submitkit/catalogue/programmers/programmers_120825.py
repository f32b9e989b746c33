"""문자 반복 출력하기"""

from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((2, 5), ascii_letters)
    n = x.size(2, 10)


def solution(my_string: str, n: int) -> str:
    return "".join(letter * n for letter in my_string)

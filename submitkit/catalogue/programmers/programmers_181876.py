"""소문자로 바꾸기"""

from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100_000), ascii_letters)


def solution(myString: str) -> str:
    return myString.lower()

"""문자 개수 세기"""

from string import ascii_letters, ascii_lowercase, ascii_uppercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_letters)


def solution(my_string: str) -> list[int]:
    return [my_string.count(letter) for letter in ascii_uppercase + ascii_lowercase]

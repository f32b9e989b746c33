"""모음 제거"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_lowercase + " ")


def solution(my_string: str) -> str:
    return "".join(letter for letter in my_string if letter not in "aeiou")

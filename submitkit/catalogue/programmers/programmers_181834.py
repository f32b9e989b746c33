"""l로 만들기"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100_000), ascii_lowercase)


def solution(myString: str) -> str:
    return "".join(max(letter, "l") for letter in myString)

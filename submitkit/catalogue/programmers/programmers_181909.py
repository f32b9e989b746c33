"""접미사 배열"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100), ascii_lowercase)


def solution(my_string: str) -> list[str]:
    return sorted(my_string[start:] for start in range(len(my_string)))

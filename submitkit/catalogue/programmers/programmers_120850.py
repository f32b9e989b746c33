"""문자열 정렬하기 (1)"""

from string import ascii_lowercase, digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100), ascii_lowercase + digits)
    assert not my_string.isalpha()


def solution(my_string: str) -> list[int]:
    return sorted(int(letter) for letter in my_string if letter.isdigit())

"""숨어있는 숫자의 덧셈 (1)"""

from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_letters + "123456789")


def solution(my_string: str) -> int:
    return sum(int(letter) for letter in my_string if letter.isdigit())

"""인덱스 바꾸기"""

from string import ascii_letters

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    # The statement says lower case, but an example has a capital and spaces.
    my_string = x.word((2, 99), ascii_letters + " ")
    num1 = x.int(0, len(my_string) - 1)
    num2 = x.int(0, len(my_string) - 1, where=lambda index: index != num1)


def solution(my_string: str, num1: int, num2: int) -> str:
    letters = list(my_string)
    letters[num1], letters[num2] = letters[num2], letters[num1]
    return "".join(letters)

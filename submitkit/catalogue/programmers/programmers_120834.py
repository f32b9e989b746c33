"""외계행성의 나이"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    age = x.int(1, 1000)


def solution(age: int) -> str:
    return "".join(ascii_lowercase[int(digit)] for digit in str(age))

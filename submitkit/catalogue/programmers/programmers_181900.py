"""글자 지우기"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((2, 100), ascii_lowercase)
    indices = x.ints((1, len(my_string) - 1), 0, len(my_string) - 1, distinct=True)


def solution(my_string: str, indices: list[int]) -> str:
    return "".join(letter for i, letter in enumerate(my_string) if i not in indices)

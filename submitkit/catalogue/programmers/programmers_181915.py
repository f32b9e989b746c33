"""글자 이어 붙여 문자열 만들기"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_lowercase)
    index_list = x.ints((1, 1000), 0, len(my_string) - 1)


def solution(my_string: str, index_list: list[int]) -> str:
    return "".join(my_string[index] for index in index_list)

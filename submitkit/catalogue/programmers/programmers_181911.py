"""부분 문자열 이어 붙여 문자열 만들기"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement names no alphabet, and its example is in lower case.
    my_strings = x.words((1, 100), (1, 100), ascii_lowercase)
    for i in x.rows(len(my_strings)):
        start = x.int(0, len(my_strings[i]) - 1)
        end = x.int(start, len(my_strings[i]) - 1)


def solution(my_strings: list[str], parts: list[list[int]]) -> str:
    return "".join(word[start : end + 1] for word, (start, end) in zip(my_strings, parts))

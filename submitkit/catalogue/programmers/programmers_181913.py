"""문자열 여러 번 뒤집기"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_lowercase)
    for _ in x.rows((1, 1000)):
        start = x.int(0, len(my_string) - 1)
        end = x.int(start, len(my_string) - 1)


def solution(my_string: str, queries: list[list[int]]) -> str:
    letters = list(my_string)
    for start, end in queries:
        letters[start : end + 1] = reversed(letters[start : end + 1])
    return "".join(letters)

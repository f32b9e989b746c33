"""문자열 뒤집기"""

from string import ascii_letters, digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_letters + digits)
    s = x.int(0, len(my_string) - 1)
    e = x.int(s, len(my_string) - 1)


def solution(my_string: str, s: int, e: int) -> str:
    return my_string[:s] + my_string[s : e + 1][::-1] + my_string[e + 1 :]

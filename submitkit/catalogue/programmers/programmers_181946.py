"""문자열 붙여서 출력하기"""

from string import ascii_letters, digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement names no alphabet, and an example has an exclamation mark.
    str1 = x.word((1, 10), ascii_letters + digits + "!")
    str2 = x.word((1, 10), ascii_letters + digits + "!")


def solution(stdin: str) -> str:
    return "".join(stdin.split())

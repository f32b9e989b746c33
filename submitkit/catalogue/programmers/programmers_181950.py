"""문자열 반복해서 출력하기"""

from string import ascii_letters, digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement names no alphabet.
    word = x.word((1, 10), ascii_letters + digits)
    n = x.size(1, 5)


def solution(stdin: str) -> str:
    word, n = stdin.split()
    return word * int(n)

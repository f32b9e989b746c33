"""문자열 돌리기"""

from string import ascii_letters, digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement names no alphabet.
    word = x.word((1, 10), ascii_letters + digits)


def solution(stdin: str) -> str:
    return "\n".join(stdin.strip())

"""문자열 출력하기"""

from string import ascii_letters, digits, punctuation

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement rules out only spaces.
    word = x.word((1, 1_000_000), ascii_letters + digits + punctuation)


def solution(stdin: str) -> str:
    return stdin.strip()

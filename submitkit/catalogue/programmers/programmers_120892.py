"""암호 해독"""

from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    cipher = x.word((1, 1000), ascii_lowercase + " ")
    code = x.int(1, len(cipher))


def solution(cipher: str, code: int) -> str:
    return cipher[code - 1 :: code]

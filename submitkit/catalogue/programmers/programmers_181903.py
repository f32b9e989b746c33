"""qr code"""

from string import ascii_lowercase

from submitkit.catalogue import X

MAX_SIZE = 30


def describe(x: X) -> None:
    q = x.int(1, 20)
    r = x.int(0, q - 1)
    code = x.word((r + 1, 1000), ascii_lowercase)


def solution(q: int, r: int, code: str) -> str:
    return code[r::q]

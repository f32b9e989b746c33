"""편지"""

from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    message = x.word((1, 50), ascii_letters + "!~ ")


def solution(message: str) -> int:
    return 2 * len(message)

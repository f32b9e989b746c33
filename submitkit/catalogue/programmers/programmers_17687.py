"""[3차] n진수 게임"""

from submitkit.catalogue import X

MAX_SIZE = 20
DIGITS = "0123456789ABCDEF"


def describe(x: X) -> None:
    x.int(2, 16)
    x.size(1, 1000)
    players = x.size(2, 100)
    x.int(1, players)


def solution(n: int, t: int, m: int, p: int) -> str:
    """Write out t whole rounds, and take every m-th digit."""
    spoken: list[str] = []
    number = 0
    while len(spoken) < t * m:
        spoken.extend(in_base(number, n))
        number += 1
    return "".join(spoken[p - 1 : t * m : m])


def in_base(number: int, base: int) -> str:
    text = ""
    while number:
        number, digit = divmod(number, base)
        text = DIGITS[digit] + text
    return text or "0"

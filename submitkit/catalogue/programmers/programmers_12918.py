"""문자열 다루기 기본"""

from random import Random
from string import ascii_letters, digits

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    x.word((1, 8), digits + ascii_letters)
    x.build(only_digits, four_or_six_digits, one_letter_among_digits)


def only_digits(rng: Random, s: str) -> str:
    return "".join(rng.choices(digits, k=len(s)))


def four_or_six_digits(rng: Random, s: str) -> str:
    return "".join(rng.choices(digits, k=rng.choice([4, 6])))


def one_letter_among_digits(rng: Random, s: str) -> str:
    """With some letters it still reads as a number, as 2e10 and 0x10 do."""
    s = four_or_six_digits(rng, s)
    place = rng.randrange(len(s))
    letter = rng.choice(["e", "x", rng.choice(ascii_letters)])
    return s[:place] + letter + s[place + 1 :]


def solution(s: str) -> bool:
    return len(s) in (4, 6) and s.isdigit()

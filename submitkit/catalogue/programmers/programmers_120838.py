"""모스부호 (1)"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

# This is the international Morse code, from a to z.
CODES = [
    *(".-", "-...", "-.-.", "-..", ".", "..-.", "--.", "....", "..", ".---", "-.-", ".-..", "--"),
    *("-.", "---", ".--.", "--.-", ".-.", "...", "-", "..-", "...-", ".--", "-..-", "-.--", "--.."),
]
MAX_SIZE = 30


def describe(x: X) -> None:
    letter = x.word((1, 1000), ".- ")
    x.build(any_codes, shortest_codes, always=True)
    assert all(code in CODES for code in letter.split(" ")), (
        "letter must be Morse codes of a to z, with one space between them"
    )


def any_codes(rng: Random, letter: str) -> str:
    """The last code may be cut short, which leaves another code."""
    codes = rng.choices(CODES, k=(len(letter) + 1) // 2)
    return " ".join(codes)[: len(letter)].strip()


def shortest_codes(rng: Random, letter: str) -> str:
    """Codes of one sign fit the most letters in."""
    return " ".join(rng.choices(".-", k=(len(letter) + 1) // 2))


def solution(letter: str) -> str:
    return "".join(ascii_lowercase[CODES.index(code)] for code in letter.split())

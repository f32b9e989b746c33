"""모스부호 (1)"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

# This is the international Morse code, from a to z.
CODES = [
    *(".-", "-...", "-.-.", "-..", ".", "..-.", "--.", "....", "..", ".---", "-.-", ".-..", "--"),
    *("-.", "---", ".--.", "--.-", ".-.", "...", "-", "..-", "...-", ".--", "-..-", "-.--", "--.."),
]


def describe(x: X) -> None:
    with x.string(" "):
        codes = [x.pick(CODES) for _ in x.items((1, 500))]
    assert len(" ".join(codes)) <= 1000
    x.build(shortest_codes)


def shortest_codes(rng: Random, letter: str) -> str:
    """Codes of one sign fit the most letters in."""
    return " ".join(rng.choices(".-", k=(len(letter) + 1) // 2))


def solution(letter: str) -> str:
    return "".join(ascii_lowercase[CODES.index(code)] for code in letter.split())

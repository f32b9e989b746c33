"""시저 암호"""

from random import Random
from string import ascii_letters, ascii_lowercase, ascii_uppercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.word((1, 8000), ascii_letters + " ")
    x.int(1, 25)
    x.build(many_spaces)


def many_spaces(rng: Random, s: str, n: int) -> tuple[str, int]:
    return "".join(rng.choice([letter, " "]) for letter in s), n


def solution(s: str, n: int) -> str:
    shifted = {" ": " "}
    for alphabet in (ascii_lowercase, ascii_uppercase):
        shifted.update(zip(alphabet, alphabet[n:] + alphabet[:n]))
    return "".join(shifted[letter] for letter in s)

"""코드 처리하기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    code = x.word((1, 100_000), ascii_lowercase + "1")
    x.build(many_switches)


def many_switches(rng: Random, code: str) -> str:
    """The mode changes at about half of the places."""
    return "".join(rng.choice([letter, "1"]) for letter in code)


def solution(code: str) -> str:
    mode, kept = 0, []
    for i, letter in enumerate(code):
        if letter == "1":
            mode = 1 - mode
        elif i % 2 == mode:
            kept.append(letter)
    return "".join(kept) or "EMPTY"

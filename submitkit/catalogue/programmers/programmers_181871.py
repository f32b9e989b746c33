"""문자열이 몇 번 등장하는지 세기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement names no alphabet, and its examples are in lower case.
    my_string = x.word((1, 1000), ascii_lowercase)
    pat = x.word((1, 10), ascii_lowercase)
    x.build(overlapping_matches)


def overlapping_matches(rng: Random, myString: str, pat: str) -> tuple[str, str]:
    """The string has two letters, and the pattern is cut from it."""
    text = "".join(rng.choices("aab", k=len(myString)))
    start = rng.randrange(len(text))
    return text, text[start : start + rng.randint(1, len(pat))]


def solution(myString: str, pat: str) -> int:
    return sum(myString.startswith(pat, start) for start in range(len(myString)))

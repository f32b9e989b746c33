"""가운데 글자 가져오기"""

from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement does not say what a word is made of.
    x.word((1, 100), ascii_letters)


def solution(s: str) -> str:
    """Cut as many letters from each end as still leaves something."""
    cut = (len(s) - 1) // 2
    return s[cut : len(s) - cut]

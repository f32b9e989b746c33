"""문자열 바꿔서 찾기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100), "AB")
    pat = x.word((1, 10), "AB")
    x.build(a_swapped_piece)


def swapped(text: str) -> str:
    return text.translate(str.maketrans("AB", "BA"))


def a_swapped_piece(rng: Random, myString: str, pat: str) -> tuple[str, str]:
    """The pattern is cut from the string after the swap."""
    start = rng.randrange(len(myString))
    return myString, swapped(myString[start : start + len(pat)])


def solution(myString: str, pat: str) -> int:
    return int(pat in swapped(myString))

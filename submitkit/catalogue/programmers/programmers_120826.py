"""특정 문자 제거하기"""

from random import Random
from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100), ascii_letters)
    letter = x.word(1, ascii_letters)
    x.build(the_letter_in_both_cases)


def the_letter_in_both_cases(rng: Random, my_string: str, letter: str) -> tuple[str, str]:
    """The letter is frequent, and so is its other case."""
    return "".join(rng.choice([old, letter, letter.swapcase()]) for old in my_string), letter


def solution(my_string: str, letter: str) -> str:
    return my_string.replace(letter, "")

"""중복된 문자 제거"""

from random import Random
from string import ascii_letters

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 110), ascii_letters + " ")
    x.build(few_letters)


def few_letters(rng: Random, my_string: str) -> str:
    """A few letters repeat in both cases, among spaces."""
    letters = my_string[:3] + my_string[:3].swapcase() + " "
    return "".join(rng.choices(letters, k=len(my_string)))


def solution(my_string: str) -> str:
    return "".join(dict.fromkeys(my_string))

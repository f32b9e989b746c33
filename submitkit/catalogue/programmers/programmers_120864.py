"""숨어있는 숫자의 덧셈 (2)"""

import re
from random import Random
from string import ascii_letters, digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_letters + digits)
    x.build(numbers_among_letters, always=True)
    assert all(run[0] != "0" and int(run) <= 1000 for run in re.findall("[0-9]+", my_string)), (
        "each number must be from 1 to 1000, and not start with 0"
    )


def numbers_among_letters(rng: Random, my_string: str) -> str:
    """Numbers of one to four digits stand between letters, and at either end."""
    text = ""
    while len(text) < len(my_string):
        if rng.randint(0, 1):
            text += str(rng.choice([rng.randint(1, 9), rng.randint(1, 1000), 10, 100, 1000]))
        text += rng.choice(ascii_letters)
    return text[: len(my_string)]


def solution(my_string: str) -> int:
    return sum(map(int, re.findall("[0-9]+", my_string)))

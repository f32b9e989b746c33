"""공백으로 구분하기 1"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_lowercase + " ", lone=" ")
    x.build(short_words)
    assert my_string == my_string.strip(), "my_string must not start or end with a space"


def short_words(rng: Random, my_string: str) -> str:
    """Each word has up to four letters."""
    words = ["".join(rng.choices(ascii_lowercase, k=rng.randint(1, 4))) for _ in my_string[::2]]
    return " ".join(words)[: len(my_string)].strip()


def solution(my_string: str) -> list[str]:
    return my_string.split()

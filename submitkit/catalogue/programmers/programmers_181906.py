"""접두사인지 확인하기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100), ascii_lowercase)
    is_prefix = x.word((1, 100), ascii_lowercase)
    x.build(a_prefix, nearly_a_prefix)


def a_prefix(rng: Random, my_string: str, is_prefix: str) -> tuple[str, str]:
    """The second string starts the first."""
    return my_string, my_string[: len(is_prefix)]


def nearly_a_prefix(rng: Random, my_string: str, is_prefix: str) -> tuple[str, str]:
    """The second string comes from further in, or is a prefix with another letter after it."""
    cut = rng.randrange(len(my_string))
    longer = my_string[: cut + 1][:99] + is_prefix[0]
    return my_string, rng.choice([my_string[cut : cut + len(is_prefix)], longer])


def solution(my_string: str, is_prefix: str) -> int:
    return int(my_string.startswith(is_prefix))

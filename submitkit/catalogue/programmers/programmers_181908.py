"""접미사인지 확인하기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100), ascii_lowercase)
    is_suffix = x.word((1, 100), ascii_lowercase)
    x.build(a_suffix, nearly_a_suffix)


def a_suffix(rng: Random, my_string: str, is_suffix: str) -> tuple[str, str]:
    """The second string ends the first, and may stand at its start as well."""
    suffix = my_string[-len(is_suffix) :]
    return rng.choice([my_string, (suffix + my_string)[-100:]]), suffix


def nearly_a_suffix(rng: Random, my_string: str, is_suffix: str) -> tuple[str, str]:
    """The second string comes from further in, or is a suffix with another letter before it."""
    cut = rng.randrange(len(my_string))
    longer = is_suffix[0] + my_string[cut:][-99:]
    return my_string, rng.choice([my_string[cut : cut + len(is_suffix)], longer])


def solution(my_string: str, is_suffix: str) -> int:
    return int(my_string.endswith(is_suffix))

"""문자열 겹쳐쓰기"""

from random import Random
from string import ascii_letters, digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 1000), ascii_letters + digits)
    overwrite_string = x.word((1, len(my_string)), ascii_letters + digits)
    s = x.int(0, len(my_string) - len(overwrite_string))
    x.build(a_repeating_string)


def a_repeating_string(
    rng: Random, my_string: str, overwrite_string: str, s: int
) -> tuple[str, str, int]:
    """The part that is overwritten is likely to stand elsewhere too."""
    return "".join(rng.choices("ab", k=len(my_string))), overwrite_string, s


def solution(my_string: str, overwrite_string: str, s: int) -> str:
    return my_string[:s] + overwrite_string + my_string[s + len(overwrite_string) :]

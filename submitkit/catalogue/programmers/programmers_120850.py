"""문자열 정렬하기 (1)"""

from random import Random
from string import ascii_lowercase, digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    my_string = x.word((1, 100), ascii_lowercase + digits)
    x.build(many_digits)
    assert not my_string.isalpha(), "my_string must have at least one digit"


def many_digits(rng: Random, my_string: str) -> str:
    """At least half of the characters are digits."""
    letters = [rng.choice(digits) if i % 2 == 0 else old for i, old in enumerate(my_string)]
    return "".join(rng.sample(letters, len(letters)))


def solution(my_string: str) -> list[int]:
    return sorted(int(letter) for letter in my_string if letter.isdigit())

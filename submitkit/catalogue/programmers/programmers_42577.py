"""전화번호 목록"""

from itertools import pairwise
from random import Random
from string import digits

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MOST_DIGITS = 8_000_000


def describe(x: X) -> None:
    phone_book = x.words((1, 1_000_000), (1, 20), digits)
    x.build(different_numbers, one_number_inside_another, always=True)
    assert len(set(phone_book)) == len(phone_book)


def different_numbers(rng: Random, phone_book: list[str]) -> list[str]:
    """A full book has short numbers, since it is a right method to look up every prefix."""
    longest = MOST_DIGITS // len(phone_book)
    return list(dict.fromkeys(number[:longest] for number in phone_book))


def one_number_inside_another(rng: Random, phone_book: list[str]) -> list[str]:
    """It may stand at the start of the other, or further on."""
    number = rng.choice(phone_book)
    start = rng.choice([0, rng.randrange(len(number))])
    part = number[start : rng.randint(start + 1, len(number))]
    phone_book[rng.randrange(len(phone_book))] = part
    return different_numbers(rng, phone_book)


def solution(phone_book: list[str]) -> bool:
    """In sorted order, a prefix comes just before a number that starts with it."""
    return not any(after.startswith(before) for before, after in pairwise(sorted(phone_book)))

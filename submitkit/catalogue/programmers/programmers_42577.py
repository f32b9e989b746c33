"""전화번호 목록"""

from itertools import pairwise
from random import Random
from string import digits

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    phone_book = x.words((1, 1_000_000), (1, 20), digits)
    x.build(
        different_numbers,
        one_number_inside_another,
        many_lengths_and_no_prefix,
        one_prefix_at_the_very_end,
        always=True,
    )
    assert len(set(phone_book)) == len(phone_book), "the phone numbers must all differ"


def different_numbers(rng: Random, phone_book: list[str]) -> list[str]:
    return list(dict.fromkeys(phone_book))


def one_number_inside_another(rng: Random, phone_book: list[str]) -> list[str]:
    """It may stand at the start of the other, or further on."""
    number = rng.choice(phone_book)
    start = rng.choice([0, rng.randrange(len(number))])
    part = number[start : rng.randint(start + 1, len(number))]
    phone_book[rng.randrange(len(phone_book))] = part
    return different_numbers(rng, phone_book)


def many_lengths_and_no_prefix(rng: Random, phone_book: list[str]) -> list[str]:
    """The numbers share a start, and each has its only 0 at its end."""
    start = phone_book[0][: len(phone_book[0]) // 4].replace("0", "1")
    lengths = rng.choices(range(len(phone_book[0]) // 3, 15), k=len(phone_book))
    middles = (number[:length].replace("0", "9") for number, length in zip(phone_book, lengths))
    return different_numbers(rng, [f"{start}{middle}0" for middle in middles])


def one_prefix_at_the_very_end(rng: Random, phone_book: list[str]) -> list[str]:
    """The pair comes last both in the book and in sorted order."""
    longer = "9" * max(2, len(phone_book[0]))
    return different_numbers(rng, [*phone_book[2:], longer, longer[:-1]])


def solution(phone_book: list[str]) -> bool:
    """In sorted order, a prefix comes just before a number that starts with it."""
    return not any(after.startswith(before) for before, after in pairwise(sorted(phone_book)))

"""잃어버린 괄호"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 25


def describe(x: X) -> None:
    expression = x.word((1, 50), "0123456789+-")
    x.build(mixed_numbers, single_digits, a_sum_of_the_greatest, the_lowest_result, always=True)
    # A number may start with zeros, but the story makes it positive.
    numbers = expression.replace("-", "+").split("+")
    assert all(1 <= len(number) <= 5 and int(number) > 0 for number in numbers), (
        "signs must stand between positive numbers of at most 5 digits"
    )


def random_expression(rng: Random, length: int, most_digits: int) -> str:
    expression = ""
    while len(expression) < length:
        digits = rng.randint(1, min(most_digits, length - len(expression)))
        number = rng.randint(1, 10 ** (digits - rng.choice([0, 0, digits // 2, digits - 1])) - 1)
        expression += str(number).zfill(digits) + rng.choice("+-")
    return expression[:-1]


def mixed_numbers(rng: Random, text: str) -> list[object]:
    """The numbers have any length, and some start with zeros."""
    return [random_expression(rng, len(text.strip()), 5)]


def single_digits(rng: Random, text: str) -> list[object]:
    """There are as many operators as can be."""
    return [random_expression(rng, len(text.strip()), 1)]


def a_sum_of_the_greatest(rng: Random, text: str) -> list[object]:
    """There is no minus, and every digit is a nine."""
    return [("99999+" * 9)[: len(text.strip())].rstrip("+")]


def the_lowest_result(rng: Random, text: str) -> list[object]:
    """One minus takes all of a great sum."""
    return [("1-" + "99999+" * 8)[: len(text.strip())].rstrip("+-")]


def solution(stdin: str) -> str:
    """Everything after the first minus can be subtracted."""
    first, *later = (sum(map(int, part.split("+"))) for part in stdin.strip().split("-"))
    return str(first - sum(later))

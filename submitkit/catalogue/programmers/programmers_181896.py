"""첫 번째로 나오는 음수"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    num_list = x.ints((5, 100), -10, 100)
    x.build(one_negative_number)


def one_negative_number(rng: Random, num_list: list[int]) -> list[int]:
    """The only negative number stands anywhere."""
    numbers = [max(0, number) for number in num_list]
    numbers[rng.randrange(len(numbers))] = rng.randint(-10, -1)
    return numbers


def solution(num_list: list[int]) -> int:
    return next((i for i, number in enumerate(num_list) if number < 0), -1)

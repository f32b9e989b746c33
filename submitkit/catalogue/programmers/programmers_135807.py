"""숫자 카드 나누기"""

from math import gcd
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
HIGHEST = 100_000_000

Cards = list[int]


def describe(x: X) -> None:
    cards = x.ints((1, 500_000), 1, HIGHEST)
    x.ints(len(cards), 1, HIGHEST)
    x.build(
        small_common_factors, large_common_factors, one_card_in_common, one_last_card_that_spoils_it
    )


def small_common_factors(rng: Random, first: Cards, second: Cards) -> tuple[Cards, Cards]:
    return multiples(rng, len(first), 12), multiples(rng, len(second), 12)


def large_common_factors(rng: Random, first: Cards, second: Cards) -> tuple[Cards, Cards]:
    return multiples(rng, len(first), HIGHEST // 10), multiples(rng, len(second), HIGHEST // 10)


def one_card_in_common(rng: Random, first: Cards, second: Cards) -> tuple[Cards, Cards]:
    first, second = large_common_factors(rng, first, second)
    second[-1] = first[-1]
    return first, second


def one_last_card_that_spoils_it(rng: Random, first: Cards, second: Cards) -> tuple[Cards, Cards]:
    """Each of many common divisors holds until the last card of the other hand."""
    card = rng.choice([720_720, 73_513_440])
    return [card] * len(first), [card + 1] * (len(second) - 1) + [card]


def multiples(rng: Random, count: int, highest_factor: int) -> Cards:
    factor = rng.randint(1, highest_factor)
    return rng.choices(range(factor, 10 * factor + 1, factor), k=count)


def solution(arrayA: Cards, arrayB: Cards) -> int:
    return max(best_divisor(arrayA, arrayB), best_divisor(arrayB, arrayA))


def best_divisor(own: Cards, others: Cards) -> int:
    """If the greatest common divisor divides one of the others, so does every common divisor."""
    divisor = gcd(*own)
    return divisor if all(card % divisor for card in others) else 0

"""할인 행사"""

from collections import Counter
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

MAX_SIZE = 15
DAYS = 10

Names = list[str]
Sale = tuple[Names, list[int], Names]


def describe(x: X) -> None:
    # The statement does not say what it would mean to want a product twice.
    want = x.words((1, 10), (1, 12), ascii_lowercase, distinct=True)
    x.ints(len(want), 1, DAYS, total=(DAYS, DAYS))
    x.words((DAYS, 100_000), (1, 12), ascii_lowercase)
    x.build(a_cycle_with_a_few_changes, only_wanted_products, always=True)


def a_cycle_with_a_few_changes(
    rng: Random, want: Names, number: list[int], discount: Names
) -> Sale:
    cycle = [name for name, count in zip(want, number) for _ in range(count)]
    rng.shuffle(cycle)
    days = [cycle[day % DAYS] for day in range(len(discount))]
    for day in rng.sample(range(len(days)), rng.randint(0, len(days) // 5)):
        days[day] = rng.choice([discount[day], rng.choice(want)])
    return want, number, days


def only_wanted_products(rng: Random, want: Names, number: list[int], discount: Names) -> Sale:
    return want, number, rng.choices(want, number, k=len(discount))


def solution(want: Names, number: list[int], discount: Names) -> int:
    """He wants ten items in ten days, so the days must offer exactly those."""
    wanted = sorted(Counter(dict(zip(want, number))).elements())
    starts = range(len(discount) - DAYS + 1)
    return sum(sorted(discount[start : start + DAYS]) == wanted for start in starts)

"""다단계 칫솔 판매"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

NOBODY = "-"
PROFIT = 100

Names = list[str]
Sales = tuple[Names, Names, Names, list[int]]


def describe(x: X) -> None:
    # A name is all that tells members apart, so no two share one.
    enroll = x.words((1, 10_000), (1, 10), ascii_lowercase, distinct=True)
    referral = x.words(len(enroll), (1, 10), ascii_lowercase + NOBODY)
    seller = x.words((1, 100_000), (1, 10), ascii_lowercase)
    x.ints(len(seller), 1, 100)
    x.build(any_pyramid, one_deep_line, always=True)
    joined = {name: i for i, name in enumerate(enroll)}
    assert all(name == NOBODY or joined.get(name, i) < i for i, name in enumerate(referral)), (
        "each referral must be - or a name that comes earlier in enroll"
    )
    assert joined.keys() >= set(seller), "every name in seller must be in enroll"


def any_pyramid(rng: Random, enroll: Names, _: Names, seller: Names, amount: list[int]) -> Sales:
    names = [NOBODY, *enroll]
    referral = [names[rng.randint(0, i)] for i in range(len(enroll))]
    return enroll, referral, rng.choices(enroll, k=len(seller)), amount


def one_deep_line(rng: Random, enroll: Names, _: Names, seller: Names, amount: list[int]) -> Sales:
    lower_half = enroll[len(enroll) // 2 :]
    return enroll, [NOBODY, *enroll[:-1]], rng.choices(lower_half, k=len(seller)), amount


def solution(enroll: Names, referral: Names, seller: Names, amount: list[int]) -> list[int]:
    """Each sale is passed up by itself. Nothing is left of it after five members."""
    referrer = dict(zip(enroll, referral))
    earned = dict.fromkeys(enroll, 0)
    for name, count in zip(seller, amount):
        money = count * PROFIT
        while money and name != NOBODY:
            earned[name] += money - money // 10
            name, money = referrer[name], money // 10
    return list(earned.values())

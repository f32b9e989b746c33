"""이모티콘 할인행사"""

from itertools import product
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
MAX_SIZE = 5
DISCOUNTS = [10, 20, 30, 40]
PRICES = range(100, 1_000_001, 100)

Users = list[list[int]]


def describe(x: X) -> None:
    for _ in x.rows((1, 100)):
        x.int(1, 40)
        x.pick(PRICES)
    for _ in x.items((1, 7)):
        x.pick(PRICES)
    x.build(limits_that_are_just_met)


def limits_that_are_just_met(
    rng: Random, users: Users, emoticons: list[int]
) -> tuple[Users, list[int]]:
    """Each limit is what some of the emoticons cost at some discounts, or a little more."""
    emoticons = [1000 * rng.randint(1, 140) for _ in emoticons]
    offers = [(rng.choice(DISCOUNTS), price) for price in emoticons]
    built = []
    for wanted, _ in users:
        cost = sum(price * (100 - off) // 100 for off, price in offers if off >= wanted)
        built.append([wanted, max(100, cost + rng.choice([0, 0, 100]))])
    return built, emoticons


def solution(users: Users, emoticons: list[int]) -> list[int]:
    """Try every choice of discounts."""
    choices = product(DISCOUNTS, repeat=len(emoticons))
    return max(outcome(users, list(zip(discounts, emoticons))) for discounts in choices)


def outcome(users: Users, offers: list[tuple[int, int]]) -> list[int]:
    # What a user pays depends only on the lowest discount that is enough for them.
    costs = [
        sum(price * (100 - off) // 100 for off, price in offers if off >= enough)
        for enough in DISCOUNTS
    ]
    subscribers = sales = 0
    for wanted, limit in users:
        cost = costs[(wanted - 1) // 10]
        if cost >= limit:
            subscribers += 1
        else:
            sales += cost
    return [subscribers, sales]

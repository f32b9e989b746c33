"""햄버거 만들기"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 30
BURGER = [1, 2, 3, 1]


def describe(x: X) -> None:
    x.ints((1, 1_000_000), 1, 3)
    x.build(burgers_within_burgers, one_deep_nest)


def burgers_within_burgers(rng: Random, ingredient: list[int]) -> list[int]:
    """Each burger, or most of one, goes in among the last few layers."""
    pile: list[int] = []
    while len(pile) < len(ingredient):
        place = max(0, len(pile) - rng.randint(0, 4))
        pile[place:place] = rng.choice([BURGER, BURGER, BURGER[1:], BURGER[:-1]])
    return pile[: len(ingredient)]


def one_deep_nest(rng: Random, ingredient: list[int]) -> list[int]:
    """Each burger comes together only when the one inside it has gone."""
    count = len(ingredient) // 4
    return BURGER[:2] * count + BURGER[2:] * count + ingredient[4 * count :]


def solution(ingredient: list[int]) -> int:
    pile, burgers = [], 0
    for layer in ingredient:
        pile.append(layer)
        if pile[-4:] == BURGER:
            del pile[-4:]
            burgers += 1
    return burgers

"""달리기 경주"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

Names = list[str]


def describe(x: X) -> None:
    players = x.words((5, 50_000), (3, 10), ascii_lowercase, distinct=True)
    callings = x.words((2, 1_000_000), (3, 10), ascii_lowercase)
    x.build(overtaking_anywhere, long_sprints, always=True)
    assert set(callings) <= set(players), "every name in callings must be in players"
    assert never_calls_the_leader(players, callings), "the player in first place must not be called"


def overtaking_anywhere(rng: Random, players: Names, callings: Names) -> tuple[Names, Names]:
    order, called = players.copy(), []
    for place in rng.choices(range(1, len(players)), k=len(callings)):
        called.append(order[place])
        order[place - 1], order[place] = order[place], order[place - 1]
    return players, called


def long_sprints(rng: Random, players: Names, callings: Names) -> tuple[Names, Names]:
    """The last runner passes many others in a row, and may take the lead."""
    order = players.copy()
    called: Names = []
    while len(called) < len(callings):
        passed = min(rng.randint(1, 2 * len(order)), len(order) - 1, len(callings) - len(called))
        called += [order[-1]] * passed
        order.insert(len(order) - 1 - passed, order.pop())
    return players, called


def never_calls_the_leader(players: Names, callings: Names) -> bool:
    order, places = players.copy(), {name: place for place, name in enumerate(players)}
    for name in callings:
        place = places[name]
        if place == 0:
            return False
        passed = order[place - 1]
        order[place - 1], order[place] = name, passed
        places[name], places[passed] = place - 1, place
    return True


def solution(players: Names, callings: Names) -> Names:
    """A dict of places finds each runner without a search."""
    order = players.copy()
    places = {name: place for place, name in enumerate(players)}
    for name in callings:
        place = places[name]
        passed = order[place - 1]
        order[place - 1], order[place] = name, passed
        places[name], places[passed] = place - 1, place
    return order

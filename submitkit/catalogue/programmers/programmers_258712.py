"""가장 많이 받은 선물"""

from collections import Counter
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

MAX_SIZE = 15


def describe(x: X) -> None:
    friends = x.words((2, 50), (1, 10), ascii_lowercase, distinct=True)
    for _ in x.rows((1, 10_000)):
        with x.string(" "):
            giver = x.pick(friends)
            x.pick([friend for friend in friends if friend != giver])
    x.build(gifts_often_returned)


def gifts_often_returned(
    rng: Random, friends: list[str], gifts: list[str]
) -> tuple[list[str], list[str]]:
    for i in range(1, len(gifts), 2):
        if rng.randrange(3):
            giver, taker = gifts[i - 1].split()
            gifts[i] = f"{taker} {giver}"
    return friends, rng.sample(gifts, len(gifts))


def solution(friends: list[str], gifts: list[str]) -> int:
    """Two friends are compared by their gifts to each other, and then by their indices."""
    given: Counter[tuple[str, str]] = Counter()
    index: Counter[str] = Counter()
    for gift in gifts:
        giver, taker = gift.split()
        given[giver, taker] += 1
        index[giver] += 1
        index[taker] -= 1
    return max(
        sum((given[a, b], index[a]) > (given[b, a], index[b]) for b in friends) for a in friends
    )

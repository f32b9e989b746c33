"""카드 뭉치"""

from collections import deque
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

UNNOTICED = "WA"
Words = list[str]
Input = tuple[Words, Words, Words]


def describe(x: X) -> None:
    cards1 = x.words((1, 10), (1, 10), ascii_lowercase, distinct=True)
    cards2 = x.words((1, 10), (1, 10), ascii_lowercase, distinct=True)
    assert set(cards1).isdisjoint(cards2), "cards1 and cards2 must have no word in common"
    for _ in x.rows((2, len(cards1) + len(cards2))):
        x.pick(cards1 + cards2)
    x.build(dealt_in_order, one_card_skipped, two_cards_swapped)


def dealt_in_order(rng: Random, cards1: Words, cards2: Words, goal: Words) -> Input:
    return cards1, cards2, riffled(rng, cards1, cards2)[: len(goal)]


def one_card_skipped(rng: Random, cards1: Words, cards2: Words, goal: Words) -> Input:
    cards = riffled(rng, cards1, cards2)
    if len(cards) > 2:
        cards.remove(rng.choice(cards))
    return cards1, cards2, cards[: len(goal)]


def two_cards_swapped(rng: Random, cards1: Words, cards2: Words, goal: Words) -> Input:
    cards = riffled(rng, cards1, cards2)
    place = rng.randrange(1, len(cards))
    cards[place - 1], cards[place] = cards[place], cards[place - 1]
    return cards1, cards2, cards


def riffled(rng: Random, cards1: Words, cards2: Words) -> Words:
    turns = [iter(cards1)] * len(cards1) + [iter(cards2)] * len(cards2)
    rng.shuffle(turns)
    return [next(deck) for deck in turns]


def solution(cards1: Words, cards2: Words, goal: Words) -> str:
    """No word is on two cards, so there is never a choice."""
    first, second = deque(cards1), deque(cards2)
    for word in goal:
        if first and first[0] == word:
            first.popleft()
        elif second and second[0] == word:
            second.popleft()
        else:
            return "No"
    return "Yes"

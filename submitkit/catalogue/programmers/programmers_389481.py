"""봉인된 주문"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

Spells = list[str]


def describe(x: X) -> None:
    x.int(1, 10**15)
    x.words((1, 300_000), (1, 11), ascii_lowercase, distinct=True)
    x.build(bans_around_the_answer, where_spells_get_longer, an_unbroken_run_of_bans)


def bans_around_the_answer(rng: Random, n: int, bans: Spells) -> tuple[int, Spells]:
    first = max(1, n - len(bans) // 2)
    places = rng.sample(range(first, first + 3 * len(bans) // 2 + 1), len(bans))
    return n, [spell_at(place) for place in places]


def where_spells_get_longer(rng: Random, n: int, bans: Spells) -> tuple[int, Spells]:
    shorter = sum(26**length for length in range(1, len(spell_at(n))))
    return bans_around_the_answer(rng, max(1, shorter + 1 - rng.randint(0, len(bans))), bans)


def an_unbroken_run_of_bans(rng: Random, n: int, bans: Spells) -> tuple[int, Spells]:
    """It starts at the n-th spell, so each ban matters only because of the one before it."""
    places = rng.sample(range(n, n + len(bans)), len(bans))
    return n, [spell_at(place) for place in places]


def spell_at(place: int) -> str:
    spell = ""
    while place:
        place, letter = divmod(place - 1, 26)
        spell = ascii_lowercase[letter] + spell
    return spell


def solution(n: int, bans: Spells) -> str:
    """In the book's order, each ban at or before the answer moves it on by one."""
    for place in sorted(map(place_of, bans)):
        if place <= n:
            n += 1
    return spell_at(n)


def place_of(spell: str) -> int:
    """A spell is a number in base 26, with digits from 1 to 26."""
    place = 0
    for letter in spell:
        place = place * 26 + ascii_lowercase.index(letter) + 1
    return place

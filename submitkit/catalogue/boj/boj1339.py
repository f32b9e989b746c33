"""단어 수학"""

from collections import Counter
from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 10)
    words = x.words(n, (1, 8), ascii_uppercase)
    x.build(ten_letters_at_most, few_letters, a_lower_place_that_weighs_more, always=True)
    assert len(set("".join(words))) <= 10, "the words must use at most 10 different letters in all"


def ten_letters_at_most(rng: Random, text: str) -> list[object]:
    """Each letter after the first ten becomes one of those."""
    n, *words = text.split()
    used = list(dict.fromkeys("".join(words)))
    kept = {one: one if one in used[:10] else rng.choice(used[:10]) for one in used}
    return [n, *("".join(kept[letter] for letter in word) for word in words)]


def few_letters(rng: Random, text: str) -> list[object]:
    """Letters tie in the highest places, so the lower ones decide."""
    n, *words = text.split()
    letters = rng.sample(ascii_uppercase, rng.randint(2, 5))
    return [n, *("".join(rng.choices(letters, k=len(word))) for word in words)]


def a_lower_place_that_weighs_more(rng: Random, text: str) -> list[object]:
    """One letter leads the longest word, and another fills all other places of all words."""
    n, *words = text.split()
    leading, filling = rng.sample(ascii_uppercase, 2)
    shorter = filling * min(7, max(map(len, words)))
    return [n, leading + shorter, *[shorter] * (int(n) - 1)]


def solution(stdin: str) -> str:
    """Sum each letter's place values, and give the heaviest the highest digit."""
    weights: Counter[str] = Counter()
    for word in stdin.split()[1:]:
        for place, letter in enumerate(reversed(word)):
            weights[letter] += 10**place
    heaviest = sorted(weights.values(), reverse=True)
    return str(sum(weight * (9 - rank) for rank, weight in enumerate(heaviest)))

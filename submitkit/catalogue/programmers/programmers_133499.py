"""옹알이 (2)"""

import re
from itertools import accumulate
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

SOUNDS = ["aya", "ye", "woo", "ma"]
LONGEST = 30


def describe(x: X) -> None:
    x.words((1, 100), (1, LONGEST), ascii_lowercase)
    x.build(words_made_of_sounds, words_with_one_slip)


def words_made_of_sounds(rng: Random, babbling: list[str]) -> list[str]:
    """Now and then a sound comes twice in a row."""
    words = []
    for word in babbling:
        steps = rng.choices([1, 2, 3, 1, 2, 3, 0], k=rng.randint(1, len(word) // 2 + 1))
        words.append("".join(SOUNDS[turn % 4] for turn in accumulate(steps))[:LONGEST])
    return words


def words_with_one_slip(rng: Random, babbling: list[str]) -> list[str]:
    """In most of them a letter is lost or added, or one sound stands inside another."""
    words = []
    for word in words_made_of_sounds(rng, babbling):
        place = rng.randrange(len(word))
        lost = word[:place] + word[place + 1 :]
        added = word[:place] + rng.choice([*SOUNDS, *"ayewom"]) + word[place:]
        words.append(rng.choice([lost, added, word])[:LONGEST])
    return words


def solution(babbling: list[str]) -> int:
    """A word must be a row of sounds, none of which is followed by itself."""
    speakable = re.compile(r"(?:(aya|ye|woo|ma)(?!\1))+")
    return sum(1 for word in babbling if speakable.fullmatch(word))

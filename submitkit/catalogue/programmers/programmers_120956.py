"""옹알이 (1)"""

import re
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

SOUNDS = ["aya", "ye", "woo", "ma"]


def describe(x: X) -> None:
    babbling = x.words((1, 100), (1, 15), ascii_lowercase)
    x.build(words_of_sounds)
    assert all(map(has_no_sound_twice, babbling)), (
        "aya, ye, woo and ma may each come at most once in a word"
    )


def has_no_sound_twice(word: str) -> bool:
    return all(word.find(sound) == word.rfind(sound) for sound in SOUNDS)


def words_of_sounds(rng: Random, babbling: list[str]) -> list[str]:
    """Sounds are joined, and a letter or another sound may be put in at any place."""
    words = []
    for _ in babbling:
        spare, *sounds = rng.sample(SOUNDS, 4)
        word = "".join(sounds[: rng.randint(1, 3)])
        cut = rng.choice([0, len(word), rng.randint(0, len(word))])
        changed = (
            word[:cut] + rng.choice(["", spare, spare[:-1], rng.choice("aeowmyu")]) + word[cut:]
        )
        words.append(changed if has_no_sound_twice(changed) else word)
    return words


def solution(babbling: list[str]) -> int:
    return sum(bool(re.fullmatch(f"({'|'.join(SOUNDS)})+", word)) for word in babbling)

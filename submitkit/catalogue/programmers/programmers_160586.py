"""대충 만든 자판"""

from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X

UNNOTICED = "WA"
Words = list[str]


def describe(x: X) -> None:
    x.words((1, 100), (1, 100), ascii_uppercase)
    x.words((1, 100), (1, 100), ascii_uppercase)
    x.build(targets_that_can_be_typed, letters_at_the_far_end)


def targets_that_can_be_typed(rng: Random, keymap: Words, targets: Words) -> tuple[Words, Words]:
    letters = "".join(keymap)
    return keymap, ["".join(rng.choices(letters, k=len(target))) for target in targets]


def letters_at_the_far_end(rng: Random, keymap: Words, targets: Words) -> tuple[Words, Words]:
    endings, targets = targets_that_can_be_typed(rng, [key[-1] for key in keymap], targets)
    return [ending.rjust(len(key), "A") for key, ending in zip(keymap, endings)], targets


def solution(keymap: Words, targets: Words) -> list[int]:
    """Each letter is typed on the key where it comes soonest."""
    fewest: dict[str, int] = {}
    for key in keymap:
        for presses, letter in enumerate(key, 1):
            fewest[letter] = min(presses, fewest.get(letter, presses))
    return [
        sum(fewest[letter] for letter in target) if set(target) <= fewest.keys() else -1
        for target in targets
    ]

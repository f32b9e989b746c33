"""그룹 단어 체커"""

from itertools import groupby
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    count = x.size(1, 100)
    words = x.words(count, (1, 100), ascii_lowercase, distinct=True)
    x.build(grouped_words, grouped_but_for_one_letter)


def grouped_like(rng: Random, word: str) -> str:
    letters = rng.sample(ascii_lowercase, rng.randint(1, min(26, len(word))))
    chosen = letters + rng.choices(letters, k=len(word) - len(letters))
    return "".join(sorted(chosen, key=letters.index))


def without_repeats(words: list[str]) -> list[object]:
    different = dict.fromkeys(words)
    return [len(different), *different]


def grouped_words(rng: Random, text: str) -> list[object]:
    return without_repeats([grouped_like(rng, word) for word in text.split()[1:]])


def grouped_but_for_one_letter(rng: Random, text: str) -> list[object]:
    """One letter of each word, often at an end, becomes a copy of another."""
    words = []
    for drawn in text.split()[1:]:
        word = grouped_like(rng, drawn)
        at = rng.choice([0, len(word) - 1, rng.randrange(len(word))])
        words.append(word[:at] + rng.choice(word) + word[at + 1 :])
    return without_repeats(words)


def solution(stdin: str) -> str:
    """A word counts if it has as many runs as different letters."""
    _, *words = stdin.split()
    return str(sum(len(list(groupby(word))) == len(set(word)) for word in words))

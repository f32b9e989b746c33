"""외계어 사전"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    spell = x.words((2, 10), 1, ascii_lowercase, distinct=True)
    dic = x.words((1, 10), (1, 10), ascii_lowercase, distinct=True)
    x.build(an_anagram, nearly_an_anagram)
    matches = [word for word in dic if all(word.count(letter) == 1 for letter in spell)]
    # The statement does not say whether such a word may have other letters too, so none has.
    assert len(matches) <= 1 and all(len(word) == len(spell) for word in matches), (
        "at most one word may use each letter of spell once, and it may use no others"
    )


def an_anagram(rng: Random, spell: list[str], dic: list[str]) -> tuple[list[str], list[str]]:
    """One word has just the given letters."""
    words = ["".join(rng.sample(spell, len(spell))), *dic[1:]]
    return spell, rng.sample(words, len(words))


def nearly_an_anagram(rng: Random, spell: list[str], dic: list[str]) -> tuple[list[str], list[str]]:
    """One word has the given letters, but one is changed, dropped or repeated."""
    letters = rng.sample(spell, len(spell))
    other = rng.choice([rng.choice(spell), rng.choice(ascii_lowercase)])
    word = rng.choice([[other, *letters[1:]], letters[1:], [rng.choice(spell), *letters]])
    words = ["".join(word[:10]), *dic[1:]]
    return spell, rng.sample(words, len(words))


def solution(spell: list[str], dic: list[str]) -> int:
    return 1 if any(sorted(word) == sorted(spell) for word in dic) else 2

"""외계어 사전"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    spell = x.words((2, 10), 1, ascii_lowercase, distinct=True)
    dic = x.words((1, 10), (1, 10), ascii_lowercase, distinct=True)
    x.build(an_anagram, nearly_an_anagram)
    assert sum(sorted(word) == sorted(spell) for word in dic) <= 1


def an_anagram(rng: Random, spell: list[str], dic: list[str]) -> tuple[list[str], list[str]]:
    """One word has just the given letters."""
    words = ["".join(rng.sample(spell, len(spell))), *dic[1:]]
    return spell, rng.sample(words, len(words))


def nearly_an_anagram(rng: Random, spell: list[str], dic: list[str]) -> tuple[list[str], list[str]]:
    """One word has the given letters, but one is changed, dropped or added."""
    letters = rng.sample(spell, len(spell))
    extra = rng.choice([rng.choice(spell), rng.choice(ascii_lowercase)])
    word = rng.choice([[extra, *letters[1:]], letters[1:], [extra, *letters]])
    words = ["".join(word[:10]), *dic[1:]]
    return spell, rng.sample(words, len(words))


def solution(spell: list[str], dic: list[str]) -> int:
    return 1 if any(sorted(word) == sorted(spell) for word in dic) else 2

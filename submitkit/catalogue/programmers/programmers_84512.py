"""모음사전"""

from submitkit.catalogue import X

VOWELS = "AEIOU"
LONGEST = 5


def describe(x: X) -> None:
    x.word((1, LONGEST), VOWELS)


def solution(word: str) -> int:
    """Each letter passes over all the words that have an earlier vowel in its place."""
    position = 0
    for place, letter in enumerate(word):
        words_per_vowel = sum(len(VOWELS) ** length for length in range(LONGEST - place))
        position += VOWELS.index(letter) * words_per_vowel + 1
    return position

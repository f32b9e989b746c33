"""암호 만들기"""

from itertools import combinations
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

MAX_SIZE = 6
VOWELS = "aeiou"


def describe(x: X) -> None:
    # The statement does not promise that any password is possible.
    length = x.size(3, 15)
    count = x.size(length, 15)
    x.line()
    for _ in x.items(count):
        letter = x.pick(list(ascii_lowercase))
        x.unique(letter)
    x.build(many_vowels, the_most_passwords)


def with_vowels(rng: Random, count: int, vowels: int) -> list[str]:
    consonants = [letter for letter in ascii_lowercase if letter not in VOWELS]
    letters = rng.sample(VOWELS, vowels) + rng.sample(consonants, count - vowels)
    rng.shuffle(letters)
    return letters


def many_vowels(rng: Random, text: str) -> list[object]:
    """Passwords are short, so many choices have too few consonants."""
    count = int(text.split()[1])
    return [(rng.randint(3, min(6, count)), count), with_vowels(rng, count, min(5, count - 2))]


def the_most_passwords(rng: Random, text: str) -> list[object]:
    count = int(text.split()[1])
    return [(max(3, count // 2), count), with_vowels(rng, count, count // 3)]


def solution(stdin: str) -> str:
    """Try every combination of the sorted letters."""
    length, _, *letters = stdin.split()
    passwords = []
    for chosen in combinations(sorted(letters), int(length)):
        vowels = sum(letter in VOWELS for letter in chosen)
        if vowels >= 1 and len(chosen) - vowels >= 2:
            passwords.append("".join(chosen))
    return "\n".join(passwords)

"""[3차] 압축"""

from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X

MAX_SIZE = 30


def describe(x: X) -> None:
    x.word((1, 1000), ascii_uppercase)
    x.build(few_letters)


def few_letters(rng: Random, msg: str) -> str:
    letters = rng.sample(ascii_uppercase, rng.randint(1, 3))
    return "".join(rng.choices(letters, k=len(msg)))


def solution(msg: str) -> list[int]:
    """A word grows until the next letter would take it out of the dictionary."""
    dictionary = {letter: index for index, letter in enumerate(ascii_uppercase, 1)}
    output, word = [], ""
    for letter in msg:
        if word + letter not in dictionary:
            output.append(dictionary[word])
            dictionary[word + letter] = len(dictionary) + 1
            word = ""
        word += letter
    return [*output, dictionary[word]]

"""LCS"""

from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    first = x.word((1, 1000), ascii_uppercase)
    x.line()
    second = x.word((1, 1000), ascii_uppercase)
    x.build(three_letters, nearly_the_same, no_letter_in_common)


def three_letters(rng: Random, text: str) -> list[str]:
    return ["".join(rng.choices("ABC", k=len(word))) for word in text.split()]


def nearly_the_same(rng: Random, text: str) -> list[str]:
    """The second string is the first with a few letters moved."""
    first = text.split()[0]
    letters = list(first)
    for _ in range(len(first) // 10 + 1):
        letter = letters.pop(rng.randrange(len(first)))
        letters.insert(rng.randrange(len(first)), letter)
    return [first, "".join(letters)]


def no_letter_in_common(rng: Random, text: str) -> list[str]:
    """Every count is zero, which a memo may take for one that is not known yet."""
    halves = ascii_uppercase[:13], ascii_uppercase[13:]
    return ["".join(rng.choices(half, k=len(word))) for half, word in zip(halves, text.split())]


def solution(stdin: str) -> str:
    """Dynamic programming over pairs of prefixes, one row at a time."""
    first, second = stdin.split()
    above = [0] * (len(second) + 1)
    for letter in first:
        row = [0]
        for j, other in enumerate(second):
            row.append(above[j] + 1 if letter == other else max(row[j], above[j + 1]))
        above = row
    return str(above[-1])

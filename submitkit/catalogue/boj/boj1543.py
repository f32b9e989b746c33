"""문서 검색"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    # Whether a line may start or end with a space is left open. Here none does.
    document = x.word((1, 2500), ascii_lowercase + " ")
    x.line()
    word = x.word((1, 50), ascii_lowercase + " ")
    x.build(false_starts, a_word_that_overlaps_itself, runs_of_spaces)


def false_starts(rng: Random, text: str) -> list[str]:
    """The document is made of the word and its beginnings."""
    length, word_length = map(len, text.splitlines())
    word = "".join(rng.choices("ab", k=min(word_length, length // 3 + 1)))
    document = ""
    while len(document) < length:
        document += rng.choice((word, word[: rng.randint(1, len(word))]))
    return [document[:length], word]


def a_word_that_overlaps_itself(rng: Random, text: str) -> list[str]:
    """Both lines repeat the same few letters."""
    length, word_length = map(len, text.splitlines())
    document = ("".join(rng.choices("ab", k=rng.randint(1, 3))) * length)[:length]
    return [document, document[: min(word_length, length // 2 + 1)]]


def runs_of_spaces(rng: Random, text: str) -> list[str]:
    """A short piece of the document is sought, and each space in it matters."""
    length = len(text.splitlines()[0])
    document = ("a" + "".join(rng.choices("aab  ", k=length - 1))).strip()
    start = rng.randrange(len(document))
    return [document, document[start:].lstrip()[: rng.randint(2, 5)].rstrip()]


def solution(stdin: str) -> str:
    """Count from the left, going on after the end of each match."""
    document, word = stdin.splitlines()[:2]
    return str(document.count(word))

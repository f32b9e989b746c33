"""중요한 단어를 스포 방지"""

import re
from random import Random
from string import ascii_lowercase, digits

from submitkit.catalogue import X

MAX_SIZE = 30

LETTERS = ascii_lowercase + digits

Ranges = list[list[int]]


def describe(x: X) -> None:
    message = x.word((1, 20_000), LETTERS + " ")
    ranges = []
    for _ in x.rows((1, min(1000, len(message)))):
        start = x.int(0, len(message) - 1)
        ranges.append((start, x.int(start, len(message) - 1)))
    x.build(any_words, repeated_words, whole_words_hidden, always=True)
    assert message.strip() and "  " not in message, (
        "message must have a word, and no two spaces in a row"
    )
    assert all(end < start for (_, end), (start, _) in zip(ranges, ranges[1:])), (
        "the ranges must be in rising order and must not overlap"
    )


def any_words(rng: Random, message: str, ranges: Ranges) -> tuple[str, Ranges]:
    message = "a" if message == " " else message.replace("  ", " a")
    return message, any_ranges(rng, len(message), len(ranges))


def repeated_words(rng: Random, message: str, ranges: Ranges) -> tuple[str, Ranges]:
    letters = rng.sample(LETTERS, 2)
    longest = rng.randint(1, 2) + len(message) // 2000
    words = ["".join(rng.choices(letters, k=rng.randint(1, longest))) for _ in message]
    message = " ".join(words)[: len(message)].rstrip()
    return message, any_ranges(rng, len(message), min(len(ranges), 1 + len(message) // 5))


def whole_words_hidden(rng: Random, message: str, ranges: Ranges) -> tuple[str, Ranges]:
    message, ranges = repeated_words(rng, message, ranges)
    words = [[word.start(), word.end() - 1] for word in re.finditer(r"\S+", message)]
    return message, sorted(rng.sample(words, min(len(ranges), len(words))))


def any_ranges(rng: Random, length: int, count: int) -> Ranges:
    starts = sorted(rng.sample(range(length), count))
    return [
        [start, rng.randrange(start, stop)] for start, stop in zip(starts, [*starts[1:], length])
    ]


def solution(message: str, spoiler_ranges: Ranges) -> int:
    """A word counts once if each of its occurrences is at least partly hidden."""
    hidden = {index for start, end in spoiler_ranges for index in range(start, end + 1)}
    in_plain_sight = {
        word.group()
        for word in re.finditer(r"\S+", message)
        if hidden.isdisjoint(range(word.start(), word.end()))
    }
    return len(set(message.split()) - in_plain_sight)

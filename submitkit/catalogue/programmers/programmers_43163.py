"""단어 변환"""

from collections import deque
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

UNNOTICED = "WA TLE"
MAX_SIZE = 20

Puzzle = tuple[str, str, list[str]]


def describe(x: X) -> None:
    begin = x.word((3, 10), ascii_lowercase)
    target = x.word(len(begin), ascii_lowercase)
    x.words((3, 50), len(begin), ascii_lowercase, distinct=True)
    x.build(one_long_route, many_routes)
    assert begin != target, "begin and target must differ"


def one_long_route(rng: Random, begin: str, target: str, words: list[str]) -> Puzzle:
    chain = [begin]
    for step in range(len(words)):
        place, word = step % len(begin), chain[-1]
        letter = rng.choice(ascii_lowercase.replace(word[place], ""))
        chain.append(word[:place] + letter + word[place + 1 :])
    words = list(dict.fromkeys(chain[1:]))
    return begin, chain[-1], rng.sample(words, len(words))


def many_routes(rng: Random, begin: str, target: str, words: list[str]) -> Puzzle:
    """The words differ in three places only. The target may be missing from the list."""
    family = [begin]
    for place in rng.sample(range(len(begin)), 3):
        letters = rng.sample(ascii_lowercase, 3 if len(words) < 20 else 4)
        family = [
            word[:place] + letter + word[place + 1 :] for word in family for letter in letters
        ]
    words = rng.sample(family, len(words))
    begin = rng.choice(family)
    targets = [word for word in [*words, rng.choice(family)] if word != begin]
    return begin, rng.choice(targets), words


def solution(begin: str, target: str, words: list[str]) -> int:
    """A breadth-first search goes from each word to those that differ in one letter."""
    steps = {begin: 0}
    queue = deque([begin])
    while queue:
        word = queue.popleft()
        for other in words:
            if other not in steps and sum(a != b for a, b in zip(word, other)) == 1:
                steps[other] = steps[word] + 1
                queue.append(other)
    return steps.get(target, 0)

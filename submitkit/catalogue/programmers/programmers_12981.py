"""영어 끝말잇기"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

MAX_SIZE = 15

Game = tuple[int, list[str]]


def describe(x: X) -> None:
    n = x.int(2, 10)
    x.words((n, 100), (2, 50), ascii_lowercase)
    x.build(a_chain_that_breaks, an_unbroken_chain, a_repeated_word, always=True)


def a_chain_that_breaks(rng: Random, n: int, words: list[str]) -> Game:
    """After the break come new words and repeated ones."""
    chain = chained(words[: rng.randint(1, len(words))])
    return n, chain + rng.choices(chain + words, k=len(words) - len(chain))


def an_unbroken_chain(rng: Random, n: int, words: list[str]) -> Game:
    return n, chained(words)


def a_repeated_word(rng: Random, n: int, words: list[str]) -> Game:
    """It starts with the right letter, so the repeat is its only fault."""
    first, again = sorted(rng.sample(range(len(words)), 2))
    chain = chained(words[:again])
    chain[-1] = chain[-1][:-1] + chain[first][0]
    return n, chain + [chain[first]] + words[again + 1 :]


def chained(words: list[str]) -> list[str]:
    return words[:1] + [before[-1] + word[1:] for before, word in zip(words, words[1:])]


def solution(n: int, words: list[str]) -> list[int]:
    for i in range(1, len(words)):
        if words[i][0] != words[i - 1][-1] or words[i] in words[:i]:
            turn, player = divmod(i, n)
            return [player + 1, turn + 1]
    return [0, 0]

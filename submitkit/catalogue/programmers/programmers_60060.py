"""가사 검색"""

import re
from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X

EFFICIENCY_TEST = True
LENGTH = (1, 10_000, 1_000_000)

Words = list[str]


def describe(x: X) -> None:
    for _ in x.rows((2, 100_000)):
        x.unique(x.word(LENGTH, ascii_lowercase))
    queries = [x.word(LENGTH, ascii_lowercase + "?") for _ in x.rows((2, 100_000))]
    x.build(keywords_from_the_words, many_words_of_one_length, always=True)
    assert all(re.fullmatch(r"\?+[a-z]*|[a-z]+\?+", query) for query in queries), (
        "a query must have one run of ?, at its start or at its end"
    )


def keywords_from_the_words(rng: Random, words: Words, queries: Words) -> tuple[Words, Words]:
    """The others are made from text that need not be a word."""
    sources = [rng.choice([rng.choice(words), query.replace("?", "z")]) for query in queries]
    return words, [masked(rng, source) for source in sources]


def many_words_of_one_length(rng: Random, words: Words, queries: Words) -> tuple[Words, Words]:
    """They have few different letters, so that many start or end alike."""
    length = min(10, len(words[0]))
    count = min(100_000, sum(map(len, words)) // length + 1)
    texts = ["".join(rng.choices("abyz", k=length)) for _ in range(2 * count)]
    return list(dict.fromkeys(texts))[:count], [masked(rng, text) for text in texts[-count:]]


def masked(rng: Random, word: str) -> str:
    hidden = rng.randint(1, len(word))
    return rng.choice([word[:-hidden] + "?" * hidden, "?" * hidden + word[hidden:]])


def solution(words: Words, queries: Words) -> list[int]:
    """One trie holds the words forwards, and another holds them backwards."""
    forwards, backwards = Trie(words), Trie([word[::-1] for word in words])
    return [
        backwards.count(query[::-1]) if query[0] == "?" else forwards.count(query)
        for query in queries
    ]


class Trie:
    """Its nodes are numbers, and node n is the root for the words of n letters."""

    def __init__(self, words: Words) -> None:
        self.children: dict[str, dict[int, int]] = {letter: {} for letter in ascii_lowercase}
        self.passing = [0] * (max(map(len, words)) + 1)
        self.longest = len(self.passing) - 1
        for word in words:
            node = len(word)
            for letter in word:
                self.passing[node] += 1
                node = self.children[letter].setdefault(node, len(self.passing))
                if node == len(self.passing):
                    self.passing.append(0)

    def count(self, query: str) -> int:
        """How many words match a query that ends in question marks."""
        if len(query) > self.longest:
            return 0
        node = len(query)
        for letter in query.rstrip("?"):
            # No word passes through node 0, and it has no children.
            node = self.children[letter].get(node, 0)
        return self.passing[node]

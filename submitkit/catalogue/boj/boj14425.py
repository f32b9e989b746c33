"""문자열 집합"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 10_000)
    m = x.size(1, 10_000)
    members = x.words(n, (1, 500), ascii_lowercase, distinct=True)
    queries = x.words(m, (1, 500), ascii_lowercase)
    x.build(hits_and_near_misses, only_hits, a_long_common_start)


def asked_about(rng: Random, members: list[str], count: int) -> list[object]:
    """A query is a member, or differs from one only at an end."""
    queries = []
    for word in rng.choices(members, k=count):
        letter = rng.choice(ascii_lowercase)
        near = word[:-1], word[1:], word[:-1] + letter, word[:499] + letter
        queries.append(rng.choice([word, word, *near]) or word)
    return [(len(members), count), *members, *queries]


def hits_and_near_misses(rng: Random, text: str) -> list[object]:
    """Some queries are members, and others only the start or the end of one."""
    n, m, *words = text.split()
    return asked_about(rng, words[: int(n)], int(m))


def only_hits(rng: Random, text: str) -> list[object]:
    """Every query is a member, and a repeated one counts again."""
    n, m, *words = text.split()
    members = words[: int(n)]
    return [(n, m), *members, *rng.choices(members, k=int(m))]


def a_long_common_start(rng: Random, text: str) -> list[object]:
    """The words differ only in their last letters, so each comparison is slow."""
    n, m, *words = text.split()
    start = max(words, key=len)[:-5]
    members = list(dict.fromkeys(start + word[-5:] for word in words[: int(n)]))
    return asked_about(rng, members, int(m))


def solution(stdin: str) -> str:
    """Look each query up in a hash set."""
    n, _, *words = stdin.split()
    members = set(words[: int(n)])
    return str(sum(query in members for query in words[int(n) :]))

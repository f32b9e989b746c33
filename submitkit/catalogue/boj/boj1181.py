"""단어 정렬"""

from random import Random
from string import ascii_lowercase

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 20_000)
    words = x.words(n, (1, 50), ascii_lowercase)
    x.build(repeats_of_any_length, alike_until_the_end)


def repeats_of_any_length(rng: Random, text: str) -> list[object]:
    n, *words = text.split()
    pool = [word[: rng.randint(1, len(word))] for word in words[: (len(words) + 1) // 2]]
    return [n, *rng.choices(pool, k=len(words))]


def alike_until_the_end(rng: Random, text: str) -> list[object]:
    n, *words = text.split()
    tail = min(4, len(n))
    stem = max(words, key=len)[:-tail]
    return [n, *(stem + "".join(rng.choices(ascii_lowercase, k=tail)) for _ in words)]


def solution(stdin: str) -> str:
    """Sort the different words by length, and then by their letters."""
    _, *words = stdin.split()
    return "\n".join(sorted(set(words), key=lambda word: (len(word), word)))

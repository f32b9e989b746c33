"""배열 만들기 5"""

from random import Random
from string import digits

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.argument(3)
    s = x.size(0, 99)
    x.argument(4)
    length = x.int(1, 8)
    x.argument(2)
    k = x.int(10 ** (length - 1), 10**length - 1)
    x.argument(1)
    words = x.words((1, 10_000), (s + length, 120), digits)
    x.build(pieces_near_k)


def pieces_near_k(
    rng: Random, words: list[str], k: int, s: int, length: int
) -> tuple[list[str], int, int, int]:
    """Each piece is within one of k."""
    pieces = [str(min(10**length - 1, k + rng.randint(-1, 1))).zfill(length) for _ in words]
    return (
        [word[:s] + piece + word[s + length :] for word, piece in zip(words, pieces)],
        k,
        s,
        length,
    )


def solution(intStrs: list[str], k: int, s: int, length: int) -> list[int]:
    numbers = [int(word[s : s + length]) for word in intStrs]
    return [number for number in numbers if number > k]

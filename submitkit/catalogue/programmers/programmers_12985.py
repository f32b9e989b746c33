"""예상 대진표"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.pick([2**rounds for rounds in range(1, 21)])
    a = x.int(1, n)
    x.int(1, n, where=lambda b: b != a)
    x.build(neighbours)


def neighbours(rng: Random, n: int, a: int, b: int) -> tuple[int, int, int]:
    """Players with numbers next to each other may meet in any round."""
    block = 2 ** rng.randrange(n.bit_length() - 1)
    lower = rng.randrange(block, n, block)
    a, b = rng.sample([lower, lower + 1], 2)
    return n, a, b


def solution(n: int, a: int, b: int) -> int:
    """The two would get the same number after the round in which they meet."""
    rounds = 0
    while a != b:
        a, b = (a + 1) // 2, (b + 1) // 2
        rounds += 1
    return rounds

"""영화감독 숌"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 200


def describe(x: X) -> None:
    n = x.size(1, 10_000)
    x.build(somewhat_less)


def somewhat_less(rng: Random, text: str) -> str:
    """A large number is then not a round one."""
    n = int(text)
    return f"{n - rng.randint(0, n // 2)}\n"


def solution(stdin: str) -> str:
    """Try each number in turn."""
    left, number = int(stdin), 0
    while left:
        number += 1
        if "666" in str(number):
            left -= 1
    return str(number)

"""돌 게임 2"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 30


def describe(x: X) -> None:
    n = x.size(1, 1000)
    x.build(one_stone_fewer)


def one_stone_fewer(rng: Random, text: str) -> list[object]:
    """The other player wins, so the largest games have both answers."""
    return [max(1, int(text) - 1)]


def solution(stdin: str) -> str:
    """Every move takes an odd number, so parity decides who takes the last stone."""
    return "CY" if int(stdin) % 2 else "SK"

"""돌 게임"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    stones = x.size(1, 1000)
    x.build(one_stone_fewer)


def one_stone_fewer(rng: Random, text: str) -> list[int]:
    """The other player wins, so that each of them wins a long game."""
    return [max(1, int(text) - 1)]


def solution(stdin: str) -> str:
    """Each move takes an odd number, so only the parity matters."""
    return "SK" if int(stdin) % 2 else "CY"

"""카드2"""

from collections import deque
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 100


def describe(x: X) -> None:
    cards = x.size(1, 500_000)
    x.build(a_power_of_two, next_to_a_power_of_two)


def a_power_of_two(rng: Random, text: str) -> list[int]:
    return [1 << (int(text).bit_length() - 1)]


def next_to_a_power_of_two(rng: Random, text: str) -> list[int]:
    return [max(1, a_power_of_two(rng, text)[0] + rng.choice([-1, 1]))]


def solution(stdin: str) -> str:
    """Play it out with a queue."""
    cards = deque(range(1, int(stdin) + 1))
    while len(cards) > 1:
        cards.popleft()
        cards.rotate(-1)
    return str(cards[0])

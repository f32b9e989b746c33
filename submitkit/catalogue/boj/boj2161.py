"""카드1"""

from collections import deque

from submitkit.catalogue import X

MAX_SIZE = 50


def describe(x: X) -> None:
    cards = x.size(1, 1000)


def solution(stdin: str) -> str:
    """Play it out with a queue."""
    cards = deque(range(1, int(stdin) + 1))
    order = []
    while cards:
        order.append(cards.popleft())
        cards.rotate(-1)
    return " ".join(map(str, order))

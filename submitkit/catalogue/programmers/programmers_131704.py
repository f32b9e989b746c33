"""택배상자"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1_000_000, length_of=1)
    x.ints(n, 1, n, distinct=True)
    x.build(all_can_be_loaded, two_boxes_swapped)


def all_can_be_loaded(rng: Random, order: list[int]) -> list[int]:
    """Boxes tend to pile up on the side belt."""
    waiting, loaded = [], []
    for box, leaving in enumerate(rng.choices([0, 0, 1, 2], k=len(order)), 1):
        waiting.append(box)
        for _ in range(min(leaving, len(waiting))):
            loaded.append(waiting.pop())
    return loaded + waiting[::-1]


def two_boxes_swapped(rng: Random, order: list[int]) -> list[int]:
    order = all_can_be_loaded(rng, order)
    a, b = rng.choices(range(len(order)), k=2)
    order[a], order[b] = order[b], order[a]
    return order


def solution(order: list[int]) -> int:
    """Every box goes on the side belt, which is a stack, and leaves it as soon as it is due."""
    waiting = []
    loaded = 0
    for box in range(1, len(order) + 1):
        waiting.append(box)
        while waiting and waiting[-1] == order[loaded]:
            waiting.pop()
            loaded += 1
    return loaded

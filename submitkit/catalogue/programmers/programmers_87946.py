"""피로도"""

from random import Random

from submitkit.catalogue import X

Dungeons = list[list[int]]


def describe(x: X) -> None:
    x.int(1, 5000)
    for _ in x.rows((1, 8)):
        needed = x.int(1, 1000)
        x.int(1, needed)
    x.build(little_to_spare)


def little_to_spare(rng: Random, k: int, dungeons: Dungeons) -> tuple[int, Dungeons]:
    """The order matters, and what is left is often exactly what is needed."""
    costs = [rng.randint(1, 9) for _ in dungeons]
    k = rng.randint(max(costs), sum(costs) + 2)
    return k, [[rng.randint(cost, k), cost] for cost in costs]


def solution(k: int, dungeons: Dungeons) -> int:
    """What is left after a set of dungeons does not depend on their order."""
    left_after: dict[frozenset[int], int] = {frozenset(): k}
    for count in range(len(dungeons)):
        left_after = {
            explored | {i}: left - cost
            for explored, left in left_after.items()
            for i, (needed, cost) in enumerate(dungeons)
            if i not in explored and left >= needed
        }
        if not left_after:
            return count
    return len(dungeons)

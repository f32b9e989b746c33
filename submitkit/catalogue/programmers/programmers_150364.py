"""1,2,3 떨어트리기"""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from submitkit.catalogue import X

UNNOTICED = "RE"

Edges = list[list[int]]


def describe(x: X) -> None:
    count = x.size(1, 100, length_of=1)
    edges = list(x.tree(count + 1, rooted=True))
    target = x.ints(count + 1, 0, 100)
    x.build(any_sums, sums_that_can_be_made, always=True)
    assert all(child != 1 and target[parent - 1] == 0 for parent, child in edges), (
        "node 1 must be the root, and only leaves may have a target above 0"
    )
    assert sum(target) >= 1, "the sum of target must be at least 1"


def leaves_reached(edges: Edges) -> Iterator[int]:
    """Yield the leaf at which each number lands, counting the nodes from 0."""
    children: dict[int, list[int]] = {}
    for parent, child in sorted(edges):
        children.setdefault(parent - 1, []).append(child - 1)
    roads = {parent: cycle(below) for parent, below in children.items()}
    while True:
        node = 0
        while node in roads:
            node = next(roads[node])
        yield node


def any_sums(rng: Random, edges: Edges, target: list[int]) -> tuple[Edges, list[int]]:
    parents = {parent for parent, _ in edges}
    return edges, [0 if node in parents else total for node, total in enumerate(target, 1)]


def sums_that_can_be_made(rng: Random, edges: Edges, target: list[int]) -> tuple[Edges, list[int]]:
    target = [0] * len(target)
    for leaf in islice(leaves_reached(edges), rng.randint(1, len(edges) ** 2)):
        if target[leaf] > 97:
            break
        target[leaf] += rng.randint(1, 3)
    return edges, target


def solution(edges: Edges, target: list[int]) -> list[int]:
    """Drop until each leaf has enough numbers for its sum, then make the early ones small."""
    landings, counts = [], [0] * len(target)
    for leaf in leaves_reached(edges):
        landings.append(leaf)
        counts[leaf] += 1
        if counts[leaf] > target[leaf]:
            return [-1]
        if all(3 * count >= total for count, total in zip(counts, target)):
            break
    numbers, missing = [], target.copy()
    for leaf in landings:
        counts[leaf] -= 1
        numbers.append(max(1, missing[leaf] - 3 * counts[leaf]))
        missing[leaf] -= numbers[-1]
    return numbers

"""길 찾기 게임"""

from bisect import bisect, insort
from collections import defaultdict
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 15
MOST_LEVELS = 1000

Nodes = list[list[int]]


def describe(x: X) -> None:
    nodes = []
    for _ in x.rows((1, 10_000)):
        nodes.append([x.int(0, 100_000, distinct=True), x.int(0, 100_000)])
    x.build(any_tree, a_deep_tree, always=True)
    assert is_a_tree(nodes), "the nodes must form a tree by the rules, with at most 1,000 levels"


def is_a_tree(nodes: Nodes) -> bool:
    """Each node has a gap between the higher ones to itself, beside one of the level above."""
    levels = defaultdict(set)
    for x, y in nodes:
        levels[y].add(x)
    higher: list[int] = []
    above: set[int] = set()
    for y in sorted(levels, reverse=True):
        gaps = {bisect(higher, x) for x in levels[y]}
        if len(gaps) < len(levels[y]):
            return False
        if above and any(above.isdisjoint(higher[max(0, gap - 1) : gap + 1]) for gap in gaps):
            return False
        above = levels[y]
        for x in above:
            insort(higher, x)
    return len(levels) <= MOST_LEVELS


def any_tree(rng: Random, nodeinfo: Nodes) -> Nodes:
    return placed(rng, random_depths(rng, len(nodeinfo), 0))


def a_deep_tree(rng: Random, nodeinfo: Nodes) -> Nodes:
    chain = range(min(len(nodeinfo), MOST_LEVELS))
    depths = [*random_depths(rng, len(nodeinfo) - len(chain), 1), *chain]
    return placed(rng, rng.choice([depths, depths[::-1]]))


def random_depths(rng: Random, count: int, top: int) -> list[int]:
    """The depths of a tree's nodes, from left to right."""
    if not count:
        return []
    left = rng.randrange(count)
    right = count - 1 - left
    return [*random_depths(rng, left, top + 1), top, *random_depths(rng, right, top + 1)]


def placed(rng: Random, depths: list[int]) -> Nodes:
    xs = sorted(rng.sample(range(100_001), len(depths)))
    ys = sorted(rng.sample(range(100_001), max(depths) + 1), reverse=True)
    return rng.sample([[x, ys[depth]] for x, depth in zip(xs, depths)], len(depths))


def solution(nodeinfo: Nodes) -> list[list[int]]:
    """Postorder is the preorder of the mirrored tree, backwards."""
    from_left = sorted((x, y, number) for number, (x, y) in enumerate(nodeinfo, 1))
    return [preorder(from_left), preorder(from_left[::-1])[::-1]]


def preorder(row: list[tuple[int, int, int]]) -> list[int]:
    """A subtree is a stretch of the row, and its highest node is its root."""
    order, subtrees = [], [row]
    while subtrees:
        if nodes := subtrees.pop():
            heights = [y for _, y, _ in nodes]
            root = heights.index(max(heights))
            order.append(nodes[root][2])
            subtrees += [nodes[root + 1 :], nodes[:root]]
    return order

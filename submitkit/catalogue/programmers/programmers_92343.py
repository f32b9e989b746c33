"""양과 늑대"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "TLE"
MAX_SIZE = 12
SHEEP, WOLF = 0, 1

Edges = list[list[int]]
Meadow = tuple[list[int], Edges]


def describe(x: X) -> None:
    info = x.ints((2, 17), SHEEP, WOLF)
    edges = list(x.tree(len(info), first=0, rooted=True))
    x.build(
        any_binary_tree,
        sheep_behind_wolves,
        a_single_trail,
        as_many_wolves_as_can_be_borne,
        always=True,
    )
    parents = [parent for parent, _ in edges]
    assert info[0] == SHEEP and all(child != 0 for _, child in edges), (
        "node 0 must be the root and hold a sheep"
    )
    assert all(parents.count(parent) <= 2 for parent in parents), (
        "a node may have at most two children"
    )


def any_binary_tree(rng: Random, info: list[int], edges: Edges) -> Meadow:
    """With nothing but sheep, there are millions of orders in which to visit it."""
    places, edges = [0, 0], []
    for child in rng.sample(range(1, len(info)), len(info) - 1):
        edges.append([places.pop(rng.randrange(len(places))), child])
        places += [child, child]
    rng.shuffle(edges)
    return [SHEEP, *info[1:]], edges


def sheep_behind_wolves(rng: Random, info: list[int], edges: Edges) -> Meadow:
    """A few sheep are near the root and a few at the leaves, so the order of visits matters."""
    info, edges = any_binary_tree(rng, info, edges)
    nearest_first = [0]
    for node in nearest_first:
        nearest_first += [child for parent, child in edges if parent == node]
    leaves = sorted(set(nearest_first) - {parent for parent, _ in edges})
    sheep = nearest_first[: rng.randint(2, 3)] + leaves[:5]
    return [SHEEP if node in sheep else WOLF for node in range(len(info))], edges


def a_single_trail(rng: Random, info: list[int], edges: Edges) -> Meadow:
    info = [SHEEP, SHEEP, *rng.choices([SHEEP, SHEEP, WOLF], k=len(info) - 2)]
    return info, [[node, node + 1] for node in range(len(edges))]


def as_many_wolves_as_can_be_borne(rng: Random, info: list[int], edges: Edges) -> Meadow:
    """One order reaches every sheep, with hardly any to spare on the way."""
    info, edges = any_binary_tree(rng, info, edges)
    waiting, lead = [0], 0
    while waiting:
        node = waiting.pop(rng.randrange(len(waiting)))
        info[node] = WOLF if lead > rng.randint(1, 2) else SHEEP
        lead += 1 if info[node] == SHEEP else -1
        waiting += [child for parent, child in edges if parent == node]
    return info, edges


def solution(info: list[int], edges: Edges) -> int:
    """Only the set of visited nodes matters, so grow every safe set by one node at a time."""
    most, safe_sets = 0, {frozenset([0])}
    while safe_sets:
        grown = set()
        for visited in safe_sets:
            wolves = sum(info[node] for node in visited)
            sheep = len(visited) - wolves
            most = max(most, sheep)
            for parent, child in edges:
                if parent in visited and child not in visited and wolves + info[child] < sheep:
                    grown.add(visited | {child})
        safe_sets = grown
    return most

"""도넛과 막대 그래프"""

from collections import Counter, defaultdict
from itertools import pairwise
from random import Random

from submitkit.catalogue import X

UNNOTICED = "RE"
MAX_SIZE = 30
MOST = 1_000_000

Edges = list[list[int]]


def describe(x: X) -> None:
    # Two graphs take at least two edges. The statement lets vertex numbers have gaps.
    edges = x.grid((2, MOST), 2, range(1, MOST + 1))
    x.build(graphs_of_any_size, many_small_graphs, always=True)
    assert is_well_formed(edges), (
        "one new vertex must point to each of 2 or more doughnut, bar or 8 graphs"
    )


def is_well_formed(edges: Edges) -> bool:
    """One vertex has an edge into each graph, and each graph is one trail of a right shape."""
    after = defaultdict(list)
    for a, b in edges:
        after[a].append(b)
    sources = after.keys() - {b for _, b in edges}
    hub = max(sources, key=lambda vertex: len(after[vertex]), default=0)
    targets = after.pop(hub, [])
    entries = set(targets)
    forks = [vertex for vertex, ends in after.items() if len(ends) > 1]
    heads = after.keys() - {b for a, b in edges if a != hub}
    seen: set[int] = set()
    for start in [*forks, *heads, *entries]:
        if start not in seen:
            trail = [start]
            while ends := after.get(trail[-1]):
                trail.append(ends.pop())
            vertices = set(trail)
            if not has_a_shape(trail, vertices) or seen & vertices or len(entries & vertices) != 1:
                return False
            seen |= vertices
    return len(targets) == len(entries) >= 2 and not any(after.values())


def has_a_shape(trail: list[int], vertices: set[int]) -> bool:
    repeats, middle = len(trail) - len(vertices), len(trail) // 2
    is_closed = trail[0] == trail[-1]
    is_eight = len(trail) == 2 * middle + 1 >= 5 and trail[middle] == trail[0]
    return repeats == 0 or (is_closed and repeats == 1 + is_eight)


def graphs_of_any_size(rng: Random, edges: Edges) -> Edges:
    """A part of the full size is enough for long graphs, and is much quicker to make."""
    total = min(len(edges), 100_000)
    return graphs(rng, total, total)


def many_small_graphs(rng: Random, edges: Edges) -> Edges:
    """The full size would take too long to make and to check."""
    return graphs(rng, min(len(edges), MOST // 2), 7)


def graphs(rng: Random, total: int, most: int) -> Edges:
    """Each graph takes up to `most` of the edges, with the one from vertex 0 into it."""
    pairs: list[tuple[int, int]] = []
    count = 1
    while len(pairs) < total:
        room = total - max(1, len(pairs))  # The first graph leaves an edge for the second.
        trail = a_trail(rng, count, rng.randint(1, min(most, room)))
        pairs += [(0, rng.choice(trail)), *pairwise(trail)]
        count = max(trail) + 1
    names = rng.sample(range(1, min(MOST, count + rng.randint(0, count)) + 1), count)
    rng.shuffle(pairs)
    return [[names[a], names[b]] for a, b in pairs]


def a_trail(rng: Random, first: int, length: int) -> list[int]:
    """A bar, a doughnut or an eight, as a list of at most so many vertices from `first` on."""
    bar = list(range(first, first + length))
    size = (length - 3) // 2
    doughnut = [*bar[:-1], first]
    eight = [*bar[: size + 1], first, *bar[size + 1 : 2 * size + 1], first]
    return rng.choice([bar, doughnut, eight] if size >= 1 else [bar, doughnut])


def solution(edges: Edges) -> list[int]:
    """A bar has one vertex with no way out, and an eight has one with two."""
    ways_out = Counter(a for a, _ in edges)
    entered = {b for _, b in edges}
    forks = {vertex for vertex, ways in ways_out.items() if ways > 1}
    [hub] = forks - entered
    bars, eights = len(entered.difference(ways_out)), len(forks) - 1
    return [hub, ways_out[hub] - bars - eights, bars, eights]

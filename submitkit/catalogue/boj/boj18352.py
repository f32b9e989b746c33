"""특정 거리의 도시 찾기"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    n = x.size(2, 300_000)
    m = x.size(1, 1_000_000)
    k = x.size(1, 300_000)
    start = x.int(1, n)
    # Nothing forbids the same road twice.
    x.edges(n, m, directed=True, loops=False)
    x.build(a_short_distance, the_end_of_a_long_path, a_wide_level)


def a_short_distance(rng: Random, text: str) -> str:
    """The start has a road, and the distance is usual for a random graph of this size."""
    head, roads = text.split("\n", 1)
    n, m, _, _ = map(int, head.split())
    most = max(2, n.bit_length() * 2 // 3)
    return f"{n} {m} {rng.randint(most // 2, most)} {roads.split(maxsplit=1)[0]}\n{roads}"


def the_end_of_a_long_path(rng: Random, text: str) -> list[object]:
    """A ring passes through the cities, and only its last one is far enough."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    ring = rng.sample(range(1, n + 1), min(n, m + 1))
    roads = list(zip(ring, ring[1:] + ring[:1]))
    return [(n, len(roads), len(ring) - 1, ring[0]), *reversed(roads)]


def a_wide_level(rng: Random, text: str) -> list[object]:
    """Nearly all cities are two roads away, and are found out of order and twice."""
    n = int(text.split(maxsplit=1)[0])
    start, *others = rng.sample(range(1, n + 1), n)
    roads = [(start, hub) for hub in others[:2]]
    roads += [(hub, city) for hub in others[:2] for city in others if city != hub]
    return [(n, len(roads), 2, start), *roads]


def solution(stdin: str) -> str:
    """Breadth-first search, one level at a time."""
    n, _, k, start, *ends = map(int, stdin.split())
    leaving: list[list[int]] = [[] for _ in range(n + 1)]
    for a, b in zip(ends[::2], ends[1::2]):
        leaving[a].append(b)
    level, seen = {start}, {start}
    for _ in range(k):
        level = {b for a in level for b in leaving[a] if b not in seen}
        seen |= level
    return "\n".join(map(str, sorted(level))) or "-1"

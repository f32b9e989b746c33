"""최소 스패닝 트리"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "RE"
ANSWER_MAX = 2**31 - 1


def describe(x: X) -> None:
    # The statement says nothing of loops, so there are none, and an edge needs two vertices.
    # Two vertices may have several edges.
    vertices = x.size(2, 10_000)
    edges = x.size(vertices - 1, 100_000)
    for _ in x.edges(vertices, edges, connected=True, loops=False):
        weight = x.int(-(10**6), 10**6)
    x.build(weights_that_fit, a_light_path_upwards, a_light_path_downwards, always=True)


def weights_that_fit(rng: Random, text: str) -> list[object]:
    """The graph stays as drawn. In a large one the weights shrink, so that any tree fits."""
    vertices, count, *numbers = map(int, text.split())
    most = min(10**6, ANSWER_MAX // vertices)
    weights = [weight * most // 10**6 for weight in numbers[2::3]]
    return [(vertices, count), *zip(numbers[::3], numbers[1::3], weights)]


def a_light_path_upwards(rng: Random, text: str) -> list[object]:
    """The lightest edges grow a path from vertex 1, which can make a union-find deep."""
    vertices, count = map(int, text.split(maxsplit=2)[:2])
    return with_a_light_path(rng, list(range(1, vertices + 1)), count)


def a_light_path_downwards(rng: Random, text: str) -> list[object]:
    """The path grows from the last vertex, against the other way of joining sets."""
    vertices, count = map(int, text.split(maxsplit=2)[:2])
    return with_a_light_path(rng, list(range(vertices, 0, -1)), count)


def with_a_light_path(rng: Random, path: list[int], count: int) -> list[object]:
    """The path's last edge is the heaviest, so all the other edges are looked at before it."""
    edges = [(min(a, b), max(a, b), step) for step, (a, b) in enumerate(zip(path, path[1:-1]))]
    edges.append((path[-2], path[-1], 10**6))
    others = path[1:-1] or path[1:]
    while len(edges) < count:
        edges.append((path[0], rng.choice(others), rng.randint(len(path), 10**6 - 1)))
    rng.shuffle(edges)
    return [(len(path), count), *edges]


def solution(stdin: str) -> str:
    """Kruskal's algorithm."""
    vertices, _, *numbers = map(int, stdin.split())
    leader = list(range(vertices + 1))

    def find(vertex: int) -> int:
        while leader[vertex] != vertex:
            leader[vertex] = leader[leader[vertex]]
            vertex = leader[vertex]
        return vertex

    total = 0
    for weight, a, b in sorted(zip(numbers[2::3], numbers[::3], numbers[1::3])):
        a, b = find(a), find(b)
        if a != b:
            leader[a] = b
            total += weight
    return str(total)

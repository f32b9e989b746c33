"""모두 0으로 만들기"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "RE"
HEAVIEST = 1_000_000

Edges = list[list[int]]


def describe(x: X) -> None:
    a = x.ints((2, 300_000), -HEAVIEST, HEAVIEST)
    x.tree(len(a), first=0)
    x.build(weights_that_cancel_out, light_weights, a_solvable_path)


def weights_that_cancel_out(rng: Random, a: list[int], edges: Edges) -> tuple[list[int], Edges]:
    excess, vertex = sum(a), rng.randrange(len(a))
    while excess:
        weight = max(-HEAVIEST, min(a[vertex] - excess, HEAVIEST))
        excess -= a[vertex] - weight
        a[vertex] = weight
        vertex = (vertex + 1) % len(a)
    return a, edges


def light_weights(rng: Random, a: list[int], edges: Edges) -> tuple[list[int], Edges]:
    return weights_that_cancel_out(rng, rng.choices([0, 1, -1, 2, -2], k=len(a)), edges)


def a_solvable_path(rng: Random, a: list[int], edges: Edges) -> tuple[list[int], Edges]:
    return weights_that_cancel_out(rng, a, [[v - 1, v] for v in range(1, len(a))])


def solution(a: list[int], edges: Edges) -> int:
    """Take off one leaf after another. Each hands all its weight to its only neighbour."""
    if sum(a) != 0:
        return -1
    degrees, neighbour_sums = [0] * len(a), [0] * len(a)
    for u, v in edges:
        degrees[u] += 1
        degrees[v] += 1
        neighbour_sums[u] += v
        neighbour_sums[v] += u
    weights, moves = list(a), 0
    leaves = [vertex for vertex, degree in enumerate(degrees) if degree == 1]
    for leaf in leaves:
        if degrees[leaf] == 0:  # It is the last vertex.
            break
        neighbour = neighbour_sums[leaf]
        moves += abs(weights[leaf])
        weights[neighbour] += weights[leaf]
        neighbour_sums[neighbour] -= leaf
        degrees[neighbour] -= 1
        if degrees[neighbour] == 1:
            leaves.append(neighbour)
    return moves

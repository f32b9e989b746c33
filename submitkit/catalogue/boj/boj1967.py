"""트리의 지름"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 10_000)
    edges = []
    for parent, child in x.tree(n, rooted=True):
        weight = x.int(1, 100)
        edges.append((parent, child))
    x.build(in_order, two_long_arms_below_the_root, deep_with_side_branches, always=True)
    assert edges == sorted(edges), "the edges must be sorted by parent, then by child"
    assert all(child != 1 for _, child in edges), "node 1 must be the root"


def in_order(rng: Random, text: str) -> list[object]:
    n, *numbers = map(int, text.split())
    return [n, *sorted(zip(numbers[::3], numbers[1::3], numbers[2::3]))]


def two_long_arms_below_the_root(rng: Random, text: str) -> list[object]:
    """The longest path does not go through the root."""
    n = int(text.split()[0])
    edges = [(1 if child == 2 else max(2, child - 2), child) for child in range(2, n + 1)]
    return [n, *((parent, child, rng.randint(1, 100)) for parent, child in edges)]


def deep_with_side_branches(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    edges = sorted((rng.randint(max(1, child - 4), child - 1), child) for child in range(2, n + 1))
    return [n, *((parent, child, rng.randint(1, 100)) for parent, child in edges)]


def solution(stdin: str) -> str:
    """From the leaves upwards, join the two longest ways down from each node."""
    n, *numbers = map(int, stdin.split())
    children: list[list[tuple[int, int]]] = [[] for _ in range(n + 1)]
    for parent, child, weight in zip(numbers[::3], numbers[1::3], numbers[2::3]):
        children[parent].append((child, weight))
    order = [1]
    for node in order:
        order += [child for child, _ in children[node]]
    height = [0] * (n + 1)
    diameter = 0
    for node in reversed(order):
        for child, weight in children[node]:
            diameter = max(diameter, height[node] + weight + height[child])
            height[node] = max(height[node], weight + height[child])
    return str(diameter)

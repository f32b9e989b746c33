"""What the samples never break. Each invariant is a test of one list, or of one grid."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from typing import Any

Items = Sequence[Any]
Edges = Sequence[tuple[Any, Any]]
Grid = Sequence[Sequence[Any]]


def distinct(items: Items) -> bool:
    return len(set(items)) == len(items)


def ascending(items: Items) -> bool:
    return all(a <= b for a, b in pairwise(items))


def descending(items: Items) -> bool:
    return ascending(items[::-1])


def parents(items: Items) -> bool:
    """Of the vertices 2, 3, … in a tree where each parent comes before its children."""
    return all(type(item) is int and 1 <= item < child for child, item in enumerate(items, 2))


def ordered(pairs: Edges) -> bool:
    return all(a <= b for a, b in pairs)


def no_loops(edges: Edges) -> bool:
    return all(a != b for a, b in edges)


def simple(edges: Edges) -> bool:
    """No loop, and no edge twice in either direction."""
    return no_loops(edges) and distinct([frozenset(edge) for edge in edges])


def joins(edges: Edges) -> int:
    """How many of the edges join what was apart: all in a forest, n - 1 if it is connected."""
    leader: dict[Hashable, Hashable] = {}

    def find(vertex: Hashable) -> Hashable:
        while vertex in leader:
            leader[vertex] = leader.get(leader[vertex], leader[vertex])  # halve the path
            vertex = leader[vertex]
        return vertex

    for edge in edges:
        a, b = map(find, edge)
        if a != b:
            leader[a] = b
    return len(leader)


def rooted(edges: Edges) -> bool:
    """A forest, given as parent and child."""
    return joins(edges) == len(edges) and distinct([child for _, child in edges])


def symmetric(grid: Grid) -> bool:
    return list(map(tuple, grid)) == list(zip(*grid))


def diagonal(grid: Grid) -> set[Any]:
    return {row[i] for i, row in enumerate(grid) if i < len(row)}


def border(grid: Grid) -> set[Any]:
    return {*grid[0], *grid[-1], *(row[0] for row in grid), *(row[-1] for row in grid)}


def once(grid: Grid) -> set[Any]:
    """The cells that occur exactly once, such as a maze's start and goal."""
    return {cell for cell, n in Counter(cell for row in grid for cell in row).items() if n == 1}


def support(invariant: Callable[[Items], bool], lists: Sequence[Items]) -> int:
    """Over how many items it holds; 0 if it is ever broken. One item alone proves nothing."""
    lists = list(dict.fromkeys(map(tuple, lists)))
    is_comparable = len({type(item) for items in lists for item in items}) == 1
    holds = is_comparable and all(map(invariant, lists))
    items = [item for items in lists if len(set(items)) > 1 for item in items]
    # Words that differ are mostly names, which a problem promises to differ: they count double.
    names = [item for item in items if invariant is distinct and str(item)[1:].isalpha()]
    return len(items) + len(names) if holds else 0

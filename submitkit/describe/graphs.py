"""The rules on a graph: how each is checked, and how it is met."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from submitkit.describe import patterns, settings
from submitkit.describe.drawing import Drawing, Edge, NoRoom
from submitkit.translation import tr


class Rules(NamedTuple):
    directed: bool = False
    simple: bool = False  # no loop, and no edge twice
    connected: bool = False  # in one part, whichever way the edges point
    loops: bool = True
    acyclic: bool = False
    rooted: bool = False  # a forest whose edges go from parent to child
    ordered: bool = False  # The lower end comes first.

    @property
    def is_forest(self) -> bool:
        return self.rooted or (self.acyclic and not self.directed)

    @property
    def shapes(self) -> list[str]:
        """The shapes that a large graph with these rules can be given."""
        is_allowed = {
            patterns.PATH: True,
            patterns.STAR: True,
            patterns.BUNDLE: not (self.simple or self.is_forest),
            patterns.CLIQUE: not self.is_forest,
            patterns.SHUFFLED_PATH: self.connected or self.acyclic or self.rooted,
            patterns.ONE_WAY_PATH: True,
            settings.CHAIN: not self.is_forest,
            settings.CYCLE: not (self.acyclic or self.rooted or self.ordered),
            patterns.BROOM: True,
            patterns.BALANCED: True,
        }
        return [shape for shape, is_on in is_allowed.items() if is_on]


class Graph:
    """A graph that is checked edge by edge, so that a refusal can name the line."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.edges: set[Edge] = set()
        self.children: set[Any] = set()
        self.leader: dict[Any, Any] = {}  # union-find parents; a root has no entry

    def find(self, vertex: Any) -> Any:
        leader = self.leader
        while vertex in leader:
            leader[vertex] = leader.get(leader[vertex], leader[vertex])  # Halve the path.
            vertex = leader[vertex]
        return vertex

    def add(self, a: Any, b: Any) -> str:
        """Add an edge and return "", or return the reason why it is not allowed."""
        rules = self.rules
        if a == b and (rules.simple or rules.acyclic or not rules.loops):
            return tr("the edge {a} {b} joins a vertex to itself", a=a, b=b)
        if rules.simple and ((a, b) in self.edges or (not rules.directed and (b, a) in self.edges)):
            return tr("the edge {a} {b} comes twice", a=a, b=b)
        if rules.ordered and a > b:
            return tr("the edge {a} {b} must have the lower vertex first", a=a, b=b)
        if rules.simple or rules.acyclic:
            self.edges.add((a, b))
        return self._join(a, b) if rules.connected or rules.is_forest else ""

    def _join(self, a: Any, b: Any) -> str:
        rules, first, second = self.rules, self.find(a), self.find(b)
        if rules.is_forest and first == second:
            return tr("the edge {a} {b} closes a cycle", a=a, b=b)
        if rules.rooted and b in self.children:
            return tr("the edge {a} {b} gives {b} a second parent", a=a, b=b)
        self.children.add(b)
        if first != second:
            self.leader[first] = second
        return ""

    def fault(self, n: int) -> str:
        """Return the reason why the whole graph, with n vertices, breaks a rule, or ""."""
        if self.rules.connected and len(self.leader) < n - 1:
            parts = n - len(self.leader)
            return tr("the graph is in {parts} parts, and must be connected", parts=parts)
        if self.rules.acyclic and self.rules.directed and self.has_directed_cycle():
            return tr("the graph has a cycle")
        return ""

    def has_directed_cycle(self) -> bool:
        after, waiting = defaultdict(list), Counter(b for _, b in self.edges)
        for a, b in self.edges:
            after[a].append(b)
        free = [vertex for vertex in after if not waiting[vertex]]
        for vertex in free:
            for later in after[vertex]:
                waiting[later] -= 1
                if not waiting[later]:
                    free.append(later)
        return any(waiting.values())


def obeys(edges: Sequence[Edge], n: int, rules: Rules) -> bool:
    graph = Graph(rules)
    return not (any(graph.add(*edge) for edge in edges) or graph.fault(n))


def draw_edges(chooser: Drawing, n: int, m: int, rules: Rules) -> list[Edge]:
    """Draw m edges that keep the rules, between the vertices 0 to n - 1."""
    if (rules.connected and m < n - 1) or (rules.is_forest and m > max(0, n - 1)):
        raise _no_such_graph(n, m)
    has_tree = rules.connected or rules.is_forest
    chooser.begin_graph(n, m, rules.shapes)
    chooser.spend(n if (has_tree or rules.acyclic) and n > m + 1 else 0)
    # The dry run sees this product and takes n or m for a factor, which affects the worst cases.
    children = range(1, min(n, m + 1) * has_tree)
    edges = list(zip(chooser.parents(len(children)), children))
    if len(edges) < m:
        edges += _more_edges(chooser, n, m - len(edges), edges, rules)
    if (has_tree or rules.acyclic) and not (rules.ordered and rules.rooted):
        # So far each edge goes up to a higher vertex. A root stays where it is.
        root = [0] if rules.rooted else []
        names = root + chooser.shuffled(range(len(root), n))
        edges = [(names[a], names[b]) for a, b in edges]
        if rules.ordered:
            edges = [(a, b) if a < b else (b, a) for a, b in edges]
    may_flip = not (rules.directed or rules.rooted or rules.ordered)
    return chooser.flipped(chooser.shuffled(edges) if has_tree else edges, may_flip)


def _no_such_graph(n: int, m: int) -> NoRoom:
    return NoRoom(tr("no graph with {n} vertices and {m} edges keeps the rules", n=n, m=m))


def _more_edges(chooser: Drawing, n: int, count: int, tree: list[Edge], rules: Rules) -> list[Edge]:
    """Draw `count` edges to add to those of `tree`."""
    has_loops = rules.loops and not (rules.simple or rules.acyclic)
    is_two_way = rules.directed and not (rules.acyclic or rules.ordered)
    ways = 2 if is_two_way else 1
    # The pairs a <= b below n are the pairs a < b + 1 below n + 1.
    shift = 1 if has_loops else 0
    side = n + shift
    room = side * (side - 1) // 2 * ways
    if n < 1 or room < (count + len(tree) if rules.simple else 1):
        raise _no_such_graph(n, count + len(tree))

    def ranked() -> Iterator[Edge]:
        spare = len(tree) if rules.simple else 0  # An edge of the tree may be drawn and skipped.
        for rank in chooser.ranks(count + spare, room, rules.simple):
            rank, is_back = divmod(rank, ways)
            high = (math.isqrt(8 * rank + 1) + 1) // 2
            low, high = rank - high * (high - 1) // 2, high - shift
            yield (high, low) if is_back else (low, high)

    in_tree = set(tree)
    preferred = (edge for edge in chooser.first_edges(n, count + len(tree)) if edge not in in_tree)
    found = list(islice(preferred, count))
    if len(found) == count:
        return found
    taken = in_tree.union(found) if rules.simple else set()
    if rules.simple and not is_two_way:  # The edge that closes a cycle has its higher end first.
        taken.update(edge[::-1] for edge in found)
    unused = (edge for edge in ranked() if edge not in taken)
    return found + list(islice(unused, count - len(found)))

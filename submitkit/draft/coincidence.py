"""Extra cost for a tree that reads the samples, but most likely by coincidence."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from submitkit.describe.graphs import Rules, obeys
from submitkit.draft.expr import offset
from submitkit.draft.tree import (
    Field,
    Hidden,
    Line,
    Match,
    OneOf,
    Path,
    Repeat,
    Text,
    Words,
    counters,
    walk,
)

MOST_COMMANDS = 12


def is_implausible(found: Match) -> bool:
    """Check whether a partial match is too unlikely to be worth extending."""
    return any(
        _commands_cost([*rows.values()], is_whole=False) == math.inf
        for line, rows in found.rows.items()
        if line.items and isinstance(line.items[0], OneOf)
    )


def coincidence_cost(found: Match, terminator: Words | None) -> float:
    parts = CaseParts(found)
    total, last = sum(map(parts.cost, range(len(parts.nodes)))), found.tree[-1]
    match found.tree[0]:
        case Line([Field(name)]) as first if not parts.has_cases and type(first.items[0]) is Field:
            if all(words == (1,) for words in found.rows[first].values()):
                total += 1  # The 1 is more likely the number of test cases.
            if name not in parts.counters:
                total += 0.5  # A number alone at the top nearly always counts something.
    if terminator and getattr(last, "until", None) != terminator:
        values = [x for rows in found.rows.values() for at in rows if not at[0] for x in rows[at]]
        if values.count(terminator[0]) == len(terminator):  # Such values come nowhere else.
            total += 0.7 * len(terminator)
    return total


class CaseParts:
    """The lines and the blocks of one test case."""

    def __init__(self, found: Match) -> None:
        last = found.tree[-1]
        self.has_cases = isinstance(last, Repeat) and last.is_cases
        body = last.body if isinstance(last, Repeat) and last.is_cases else found.tree
        self.nodes = [node for node in body if not isinstance(node, Hidden)]
        self.lines = [next(x for x in walk((node,)) if isinstance(x, Line)) for node in self.nodes]
        self.rows = [found.rows[line] for line in self.lines]
        scalars = (x for node in self.nodes if _width(node) for x in walk((node,)))
        self.counters = counters(body) & {x.name for x in scalars if isinstance(x, Field)}

    def cost(self, index: int) -> float:
        node, line, rows = self.nodes[index], self.lines[index], [*self.rows[index].values()]
        # An uncounted block leaves the numbers above it without a purpose.
        total = 1.5 if isinstance(node, Repeat) and index > 0 and not self.counters else 0
        values, widths = [x for words in rows for x in words], set(map(len, rows)) or {0}
        match line.items:
            case [OneOf()]:
                return total + _commands_cost(rows)
            case [Text()]:
                return total
            case [Hidden(), Repeat(until=[_])] if max(widths) < 4:
                return total + 2
            case [Hidden(), Repeat(until=None)] if all(type(x) is int for x in values):
                return total + 2  # A list of numbers is nearly always counted.
            case _ if _width(line) or not line.items:
                total += 0.5 * self._is_counted(index) + 0.3 * self._is_no_tree(index)
                return total + sum(map(_is_mixed, zip(*rows)))
            case [Repeat()] if len(widths) == 1 and max(widths) <= 3:
                total += self._narrow_rows_cost(index, max(widths))
        return total + _is_mixed(values)

    def _narrow_rows_cost(self, index: int, width: int) -> float:
        """Return the cost of reading short rows as counted lists.

        Pairs and edges keep their width whatever the counts are, even if one happens to agree.
        """
        if isinstance(self.nodes[index], Line):
            beside = [*zip(self.nodes, self.lines)][index - 1 : index + 2]
            return 0.6 * any(node != line and _width(line) == width for node, line in beside)
        header = [x for words in self.rows[0].values() for x in words if type(x) is int]
        ends = [words[:2] for words in self.rows[index].values()]
        is_small = all(type(x) is int and 0 <= x <= max(header, default=0) for e in ends for x in e)
        return 0.5 * (width <= 2 or (is_small and all(a != b for a, b in ends)))

    def _is_counted(self, index: int) -> bool:
        """Check whether a line of fields is as wide as the first number says, or one less."""
        width = _width(self.nodes[index])
        if not (index > 0 and _width(self.nodes[0]) and width > 2):
            return False
        return {words[0] for words in self.rows[0].values()} in ({width}, {width + 1})

    def _is_no_tree(self, index: int) -> bool:
        """Check whether a block of n - 1 rows is no tree, though such a block nearly always is."""
        node = self.nodes[index]
        if not (isinstance(node, Repeat) and offset(node.count) == -1 and _width(node.body[0]) > 1):
            return False
        return not all(
            obeys(edges, 0, Rules(acyclic=True))
            and all(type(end) is int and end <= len(edges) + 1 for edge in edges for end in edge)
            for edges in _pairs_by_case(self.rows[index])
        )


def _pairs_by_case(rows: dict[Path, Words]) -> Iterable[list[tuple[object, object]]]:
    for _, paths in groupby(rows, key=lambda path: path[:-1]):
        yield [(rows[path][0], rows[path][1]) for path in paths]


def _width(node: object) -> int:
    """Return the number of fields on a line of plain fields, and 0 for any other node."""
    is_fields = isinstance(node, Line) and all(type(item) is Field for item in node.items)
    return len(node.items) if isinstance(node, Line) and is_fields else 0


def _is_mixed(values: Iterable[object]) -> bool:
    """Check whether values mix numbers and words.

    0110 and 1011 are of one kind, though only the second is read as a number.
    """
    return len({type(value) is int or str(value).isdecimal() for value in values}) > 1


def _commands_cost(lines: list[Words], is_whole: bool = True) -> float:
    widths = defaultdict(set)
    for line in lines:
        widths[line[0]].add(len(line))
    is_prose = len(widths) == len(lines) and all(type(v) is str for line in lines for v in line)
    if len(widths) > MOST_COMMANDS or is_prose or any(len(one) > 1 for one in widths.values()):
        return math.inf
    if all(type(command) is str and re.fullmatch(r"[^\d\s]+", command) for command in widths):
        return 0
    repeats = len(lines) > len(widths) or not is_whole
    return 1.5 if widths.keys() <= set(range(9)) and repeats else math.inf

"""Probes in a solution, which note the statements that it reaches and how near it comes to others.

An input is *promising* if it reaches a rare statement, or if it brings the two sides of a
comparison nearer than before, where that comparison guards an unreached statement. Changing such an
input a little is far likelier to find a rare branch than drawing a new one.
"""

from __future__ import annotations

import ast
import builtins
import copy
import math
import mmap

from submitkit.languages.python.guest.rewriting import compile_with, statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable

# Between these two counts of inputs, every statement has a probe. One that COMMON of them reach is
# not rare. Both are powers of two, since a host compiles the solution again only then.
CENSUS, OPENING, COMMON = 128, 256, 3
TIES = 8  # inputs that count as a gain for one record of nearness
MOST_VISITS = 20_000  # to a rare statement; nearly all are by changed copies of a few inputs
MOST_COMPARISONS = 60  # are looked at for one input, so that a busy loop keeps its speed
NEAREST = 255


def statements(tree: ast.AST) -> list[ast.stmt]:
    """List the statements in the order of their marks.

    Docstrings and __future__ imports get none.
    """
    found = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt)
        and not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        and getattr(node, "module", "") != "__future__"
    ]
    return sorted(found, key=lambda node: (node.lineno, node.col_offset))


def _sides(tree: ast.AST) -> list[ast.expr]:
    """List what stands to the right of each comparing sign."""
    comparisons = (node for node in ast.walk(tree) if isinstance(node, ast.Compare))
    return [side for node in comparisons for side in node.comparators]


def nearness(left: Any, right: Any) -> int:
    """Return how near two values are, on a log scale from 1 up to NEAREST."""
    if type(left) in (int, bool) and type(right) in (int, bool):
        distance = abs(left - right)
    elif type(left) is type(right) is str:
        distance = abs(len(left) - len(right)) + sum(map(str.__ne__, left[:50], right))
    else:
        return 1
    return max(1, NEAREST - int(4 * math.log2(distance + 1)))


class Probes:
    """The probes of one solution. Each statement's sets a byte in a file that its processes share.

    A statement that has been reached is compiled without its probe, unless it is rare. So the cost
    soon falls to nothing, while every input still counts.
    """

    def __init__(self, marks: str, text: str) -> None:
        with open(marks, "r+b") as file:
            self.marks = mmap.mmap(file.fileno(), 0)
        # Each statement has a level for the current input, and then each comparing sign has one.
        count = len(self.marks) + len(_sides(ast.parse(text)))
        self._levels, self._zeros = mmap.mmap(-1, count), bytes(count)  # A fork shares them.
        self._records, self._ties = [0] * count, [0] * count
        self._watched: list[int] = []
        self._room: list[None] = []  # It has an item for each comparison that may yet be noted.
        self._left: object = None
        self._inputs = 0
        self._compiled_for: object = None
        shared = {"reached": self.marks, "levels": self._levels, "room": self._room}
        for name, value in {**shared, "side": self._side}.items():
            vars(builtins)[f"__{name}__"] = value

    def _side(self, index: int, value: Any) -> Any:
        """Note one side of a comparison. The first side has the index 0."""
        if index:
            self._levels[index] = max(self._levels[index], nearness(self._left, value))
            del self._room[-1:]
        self._left = value
        return value

    def promise(self) -> bool | None:
        """Get ready for the next input, and return None unless the last one was promising.

        Otherwise return whether it has gained something, and not just reached a rare line again.
        """
        self._inputs += 1
        levels = self._levels[:]
        if levels == self._zeros:
            return None
        self._levels[:], self._room[:] = self._zeros, [None] * MOST_COMPARISONS
        gains = []
        for index in self._watched if self._inputs >= CENSUS else ():
            if levels[index] > self._records[index]:
                self._records[index], self._ties[index] = levels[index], 0
            is_statement = index < len(self.marks)
            most = MOST_VISITS if is_statement else TIES
            if levels[index] == self._records[index] > 0 and self._ties[index] < most:
                gains.append(not (is_statement and self._ties[index]))
                self._ties[index] += 1
        if self._inputs + 1 == OPENING:
            self._ties = [MOST_VISITS if visits >= COMMON else 0 for visits in self._ties]
        return any(gains) if gains and self._inputs >= OPENING else None

    def _has_probe(self, index: int) -> bool:
        if self._inputs + 1 < CENSUS:
            return not self.marks[index]
        return self._ties[index] < MOST_VISITS

    def _state(self) -> object:
        probed = list(map(self._has_probe, range(len(self.marks))))
        return self.marks[:], probed, self._inputs + 1 >= OPENING

    def is_stale(self) -> bool:
        return self._state() != self._compiled_for

    def compile(
        self, text: str, path: str, emulate: Callable[[ast.Module], None] | None
    ) -> CodeType | None:
        tree, self._compiled_for = ast.parse(text, path), self._state()
        numbers = {node: index for index, node in enumerate([*statements(tree), *_sides(tree)])}
        probes = {
            node: [statement(f"__reached__[{index}] = __levels__[{index}] = 1", node)]
            for index, node in enumerate(statements(tree))
            if self._has_probe(index)
        }
        self._watched = [numbers[node] for node in probes]
        try:
            if self._inputs + 1 >= OPENING:
                self._watch_guards(tree, numbers)
            if emulate:  # What this adds has no probes, since the user has not written it.
                emulate(tree)
            return compile_with(tree, path, lambda _, node: [*probes.get(node, ()), node])
        except RecursionError:  # A tree can be too deep where its text is not; then claim nothing.
            self.marks[:] = b"\1" * len(self.marks)
            return None

    def _watch_guards(self, tree: ast.AST, numbers: dict[Any, int]) -> None:
        """Have each `if` and `while` with an unreached branch note the sides that it compares."""
        self._room[:] = [None] * MOST_COMPARISONS
        for node in statements(tree):
            if not isinstance(node, (ast.If, ast.While)):
                continue
            firsts = (numbers[one] for one in (*node.body[:1], *node.orelse[:1]) if one in numbers)
            if all(self.marks[index] for index in firsts):
                continue
            plain = copy.deepcopy(node.test)
            for one in [one for one in ast.walk(node.test) if isinstance(one, ast.Compare)]:
                self._watched += [numbers[side] for side in one.comparators]
                one.left = _noted(0, one.left)
                one.comparators = [_noted(numbers[side], side) for side in one.comparators]
            either = ast.IfExp(ast.Name("__room__", ast.Load()), node.test, plain)
            node.test = ast.fix_missing_locations(ast.copy_location(either, plain))


def _noted(index: int, side: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name("__side__", ast.Load()), [ast.Constant(index), side], [])
    return ast.copy_location(call, side)

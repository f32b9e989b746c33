"""A solution's syntax tree, with what its names stand for and what the judge would not run."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator


def lines_of(nodes: list[ast.stmt]) -> set[int]:
    return {n for node in nodes for n in range(node.lineno, (node.end_lineno or node.lineno) + 1)}


class Code:
    def __init__(self, tree: ast.Module, is_function: bool) -> None:
        self.tree, self.nodes = tree, [*ast.walk(tree)]
        self.parents = {kid: node for node in self.nodes for kid in ast.iter_child_nodes(node)}
        self.imported: dict[str, str] = {}  # name → the dotted path that it stands for
        self.starred: list[str] = []
        self.own: set[str] = set()  # the names that the solution defines
        self.members: set[str] = set()  # its own methods and attributes
        self.values: dict[str, list[ast.expr]] = defaultdict(list)
        for node in self.nodes:
            self._learn(node)
        self.skipped = self._skipped(is_function)

    def _learn(self, node: ast.AST) -> None:
        match node:
            case ast.Import(aliases):
                self.imported |= {a.asname: a.name for a in aliases if a.asname}
            case ast.ImportFrom(str(module), [ast.alias("*")]):
                self.starred.append(module)
            case ast.ImportFrom(module, aliases):
                self.imported |= {a.asname or a.name: f"{module}.{a.name}" for a in aliases}
            case ast.Assign([ast.Name(name)], value):
                self.values[name].append(value)
            case ast.FunctionDef(name) if isinstance(self.parents[node], ast.ClassDef):
                self.members.add(name)
            case ast.Attribute(_, name, ast.Store()):
                self.members.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name):
                self.own.add(name)
            case ast.Name(name, ast.Store()):
                self.own.add(name)

    def dotted(self, node: ast.AST) -> str:
        """`m.lcm` after `import math as m` is "math.lcm". Empty for the solution's own names."""
        match node:
            case ast.Name(name) if name in self.imported:
                return self.imported[name]
            case ast.Name(name):
                return "" if name in self.own else name
            case ast.Attribute(value, name):
                return f"{self.dotted(value)}.{name}"
        return ""

    def values_of(self, node: ast.expr) -> list[ast.expr]:
        """What is assigned to a name; any other expression is its own value."""
        return self.values.get(node.id, [node]) if isinstance(node, ast.Name) else [node]

    def spelled_out(self, node: ast.expr) -> str:
        """An expression's text, followed by the values given to the names in it."""
        names = (part.id for part in ast.walk(node) if isinstance(part, ast.Name))
        values = [value for name in names for value in self.values.get(name, ())]
        return " ".join(map(ast.unparse, [node, *values]))

    def guarded(self, node: ast.AST, test: str, errors: str) -> bool:
        """Whether it is under a condition, or in a `try` with a handler, that fits the pattern."""
        for child, parent in self.ancestry(node):
            match parent:
                case ast.If(condition) | ast.IfExp(condition) | ast.BoolOp(_, [condition, *_]):
                    if child is not condition and re.search(test, self.spelled_out(condition)):
                        return True
                case ast.Try(body, handlers) if child in body:
                    caught = " ".join(
                        ast.unparse(h.type) if h.type else "Exception" for h in handlers
                    )
                    # A blanket handler around a whole solution hides the error; it mends nothing.
                    is_probe = all(
                        isinstance(s, ast.Import | ast.ImportFrom | ast.Assign) for s in body
                    )
                    if re.search(errors, caught) or (is_probe and "Exception" in caught):
                        return True
        return False

    def ancestry(self, node: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
        while node in self.parents:
            yield node, self.parents[node]
            node = self.parents[node]

    def reached(self) -> Iterator[ast.stmt | ast.expr]:
        """The nodes that the judge might run."""
        for node in self.nodes:
            if isinstance(node, ast.stmt | ast.expr) and node.lineno not in self.skipped:
                yield node

    def _skipped(self, is_function: bool) -> set[int]:
        """Lines under a switch that is off, and what only a script's `__main__` block uses."""
        lines: set[int] = set()
        for node in self.nodes:
            if isinstance(node, ast.If):
                test = self.spelled_out(node.test)
                is_main = re.fullmatch("__name__ == '__main__'|'__main__' == __name__", test)
                is_off = re.fullmatch(r"False|0|(\w+\.)?TYPE_CHECKING", test)
                if is_off or (is_main and is_function) or self._is_off(node.test):
                    lines |= lines_of(node.body)
        names = [node for node in self.nodes if isinstance(node, ast.Name)]
        for function in self.tree.body:
            if isinstance(function, ast.FunctionDef) and function.name != "solution":
                uses = {name.lineno for name in names if name.id == function.name}
                if uses and uses <= lines:
                    lines |= lines_of(function.body) - {function.lineno}
        return lines

    def _is_off(self, test: ast.expr) -> bool:
        """A name that is bound once, at the top level, to False: `DEBUG = False`."""
        if not isinstance(test, ast.Name) or len(values := self.values.get(test.id, [])) != 1:
            return False
        bindings = sum(
            (
                isinstance(node, ast.Name)
                and node.id == test.id
                and not isinstance(node.ctx, ast.Load)
            )
            or (isinstance(node, ast.arg) and node.arg == test.id)
            for node in self.nodes
        )
        is_top = self.parents[values[0]] in self.tree.body
        return bindings == 1 and is_top and ast.unparse(values[0]) in ("False", "0")

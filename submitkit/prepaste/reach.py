"""Which parts of a solution the judge might run, and under what conditions."""

import ast
import re
from collections.abc import Iterator

from submitkit.problem.source import Source


def lines_of(nodes: list[ast.stmt]) -> set[int]:
    return {n for node in nodes for n in range(node.lineno, (node.end_lineno or node.lineno) + 1)}


class Reach:
    def __init__(self, source: Source, is_imported: bool) -> None:
        self.source = source
        self.skipped = self._skipped(is_imported)

    def guarded(self, node: ast.AST, test: str, errors: str) -> bool:
        """Whether it is under a condition, or in a `try` with a handler, that fits the pattern."""
        for child, parent in self.source.ancestry(node):
            match parent:
                case ast.If(condition) | ast.IfExp(condition) | ast.BoolOp(_, [condition, *_]):
                    if child is not condition and re.search(
                        test, self.source.spelled_out(condition)
                    ):
                        return True
                case ast.Try(body, handlers) if child in body:
                    kinds = (ast.unparse(h.type) if h.type else "Exception" for h in handlers)
                    caught = " ".join(kinds)
                    # A blanket handler around a whole solution hides the error; it mends nothing.
                    is_probe = {type(s) for s in body} <= {ast.Import, ast.ImportFrom, ast.Assign}
                    if re.search(errors, caught) or (is_probe and "Exception" in caught):
                        return True
        return False

    def nodes(self) -> Iterator[ast.stmt | ast.expr]:
        for node in self.source.nodes:
            if isinstance(node, ast.stmt | ast.expr) and node.lineno not in self.skipped:
                yield node

    def _skipped(self, is_imported: bool) -> set[int]:
        """Lines under a switch that is off, and what only a script's `__main__` block uses."""
        lines: set[int] = set()
        for node in self.source.nodes:
            if isinstance(node, ast.If):
                test = self.source.spelled_out(node.test)
                is_main = re.fullmatch("__name__ == '__main__'|'__main__' == __name__", test)
                is_off = re.fullmatch(r"False|0|(\w+\.)?TYPE_CHECKING", test)
                if is_off or (is_main and is_imported) or self._is_off(node.test):
                    lines |= lines_of(node.body)
        names = [node for node in self.source.nodes if isinstance(node, ast.Name)]
        for function in self.source.tree.body:
            if isinstance(function, ast.FunctionDef) and function.name != "solution":
                uses = {name.lineno for name in names if name.id == function.name}
                if uses and uses <= lines:
                    lines |= lines_of(function.body) - {function.lineno}
        return lines

    def _is_off(self, test: ast.expr) -> bool:
        """A name that is bound once, at the top level, to False: `DEBUG = False`."""
        if not isinstance(test, ast.Name) or self.source.own[test.id] != 1:
            return False
        [value] = self.source.values_of(test)
        is_top = self.source.parents[value] in self.source.tree.body
        return is_top and ast.unparse(value) in ("False", "0")

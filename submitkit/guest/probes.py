"""Noting which statements of a solution are reached.

Each statement not yet reached gets a probe before it, which sets its byte in a file that all the
solution's processes share. Once reached, it is compiled without one, so the cost soon falls to
nothing, while every input still counts.
"""

from __future__ import annotations

import ast
import builtins
import mmap

from submitkit.guest.rewriting import compile_with, statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Callable


def statements(tree: ast.AST) -> list[ast.stmt]:
    """In the order of their bytes. A docstring and a __future__ import must stay first."""
    found = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt)
        and not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        and getattr(node, "module", "") != "__future__"
    ]
    return sorted(found, key=lambda node: (node.lineno, node.col_offset))


class Probes:
    def __init__(self, marks: str) -> None:
        with open(marks, "r+b") as file:
            self.marks = vars(builtins)["__reached__"] = mmap.mmap(file.fileno(), 0)
        self.compiled_at = b""

    def is_stale(self) -> bool:
        return self.marks[:] != self.compiled_at

    def compile(
        self, text: str, path: str, emulate: Callable[[ast.Module], None] | None
    ) -> CodeType | None:
        tree, self.compiled_at = ast.parse(text, path), self.marks[:]
        probes = {
            node: [statement(f"__reached__[{index}] = 1", node)]
            for index, (node, mark) in enumerate(zip(statements(tree), self.compiled_at))
            if not mark
        }
        try:
            if emulate:  # What this adds has no probes, since the user has not written it.
                emulate(tree)
            return compile_with(tree, path, lambda _, node: [*probes.get(node, ()), node])
        except RecursionError:  # a tree can be too deep where its text is not; then claim nothing
            self.marks[:] = self.compiled_at = b"\1" * len(self.marks)
            return None

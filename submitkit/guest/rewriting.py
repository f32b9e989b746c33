"""Adding statements to a solution, with its lines keeping their numbers."""

from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Callable


def statement(text: str, at: ast.AST) -> ast.stmt:
    [added] = ast.parse(text).body
    for part in ast.walk(added):
        ast.copy_location(part, at)
    return added


def compile_with(
    tree: ast.Module, path: str, around: Callable[[ast.AST, ast.stmt], list[ast.stmt]]
) -> CodeType:
    """`around` takes a block's owner and one of its statements, and gives what stands for that."""
    for parent in list(ast.walk(tree)):
        for field in "body", "orelse", "finalbody":
            block = getattr(parent, field, None)
            if isinstance(block, list):
                block[:] = [one for node in list(block) for one in around(parent, node)]
    return compile(tree, path, "exec", dont_inherit=True)

"""What is known of a loop while it runs, and how one of its turns is drawn again."""

from __future__ import annotations

import ast
import sys
from typing import Any, Callable

LOOPS = "rows", "items", "tree", "edges"
RETRY = "try: pass\nexcept AssertionError:\n    if not getattr(X, '_again', bool)(): raise"


class Loop:
    def __init__(self, count: int) -> None:
        self.count, self.index = count, 0
        self.failures = 0  # of this turn
        self.memory: dict[int, Any] = {}  # what each call in it has given so far
        self.undo: list[Callable[[], object]] = []  # these take this turn out of the memory


def call_site() -> int:
    """A number for the place in the checker from which the running call was made."""
    frame = sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    return id(frame.f_code) + frame.f_lasti


def with_retries(tree: ast.Module) -> ast.Module:
    """The checker, changed so that a failed `assert` in a loop costs only that turn.

    Otherwise `assert a != b` on each of 100,000 lines would never let an input through. A loop
    that nothing iterates over, such as `x.tree(n)` alone on a line, is run to its end.
    """
    names = _names_for_x(tree)
    for node in [*ast.walk(tree)]:
        if isinstance(node, ast.For) and (name := _owner(node.iter)):
            retry: Any = ast.parse(RETRY.replace("X", name)).body[0]
            for part in ast.walk(retry):
                ast.copy_location(part, node.iter)
            retry.body, node.body = node.body, [retry]
        elif isinstance(node, (ast.Expr, ast.Assign)) and _owner(node.value) in names:
            node.value = ast.List([ast.Starred(node.value, ast.Load())], ast.Load())
    return ast.fix_missing_locations(tree)


def _owner(node: ast.expr) -> str:
    """The `x` of a call such as `x.rows(n)`."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        is_loop = node.func.attr in LOOPS and bool(node.args or node.keywords)
        if is_loop and isinstance(node.func.value, ast.Name):
            return node.func.value.id
    return ""


def _names_for_x(tree: ast.Module) -> list[str]:
    functions = (node for node in tree.body if isinstance(node, ast.FunctionDef))
    return [one.arg for node in functions if node.name == "describe" for one in node.args.args]

"""Adding statements to a solution, with its lines keeping their numbers.

Emulation makes a solution fail under this Python where it would fail under the judge's.
"""

from __future__ import annotations

import ast
import builtins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, Callable

# Python 3.13 nests 10,000 calls in C on Linux, and a call of a cached function counts as three.
CACHED_DEPTH = 3333
TOO_DEEP = f"the judge's Python nests at most {CACHED_DEPTH:,} calls of a cached function"
CHECK_DEPTH = f"if __cached_calls__[{CACHED_DEPTH - 1}:]: raise RecursionError({TOO_DEEP!r})"
COUNT_CALL = "try: __cached_calls__.append(None)\nfinally: __cached_calls__.pop()"


def statement(text: str, at: ast.AST) -> ast.stmt:
    [added] = ast.parse(text).body
    for part in ast.walk(added):
        ast.copy_location(part, at)
    return added


def compile_with(
    tree: ast.Module, path: str, around: Callable[[ast.AST, ast.stmt], list[ast.stmt]]
) -> CodeType:
    """Compile a tree.

    `around` takes a block's owner and a statement, and gives what stands for it.
    """
    for parent in list(ast.walk(tree)):
        for field in "body", "orelse", "finalbody":
            block = getattr(parent, field, None)
            if isinstance(block, list):
                block[:] = [one for node in list(block) for one in around(parent, node)]
    return compile(tree, path, "exec", dont_inherit=True)


def emulate(tree: ast.Module, evaluates_annotations: bool, cached_lines: tuple[int, ...]) -> None:
    """Change the tree in place. `cached_lines` are those on which a cached function starts."""
    vars(builtins)["__cached_calls__"] = []
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.FunctionDef) and node.lineno in cached_lines:
            counted: Any = statement(COUNT_CALL, node)
            counted.body += node.body
            node.body = [statement(CHECK_DEPTH, node), counted]
    if evaluates_annotations:
        _evaluate_annotations(tree, is_in_function=False)


def _evaluate_annotations(parent: ast.AST, is_in_function: bool) -> None:
    """Evaluate annotations at once, as Python does up to 3.13, but for those of local variables."""
    if isinstance(parent, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        is_in_function = not isinstance(parent, ast.ClassDef)
    for _, block in ast.iter_fields(parent):
        for node in list(block) if isinstance(block, list) else ():
            if isinstance(node, ast.expr) or not isinstance(node, ast.AST):
                continue
            _evaluate_annotations(node, is_in_function)
            place, annotations = block.index(node), []
            if isinstance(node, ast.FunctionDef) and not getattr(node, "type_params", ()):
                parameters = (one for one in ast.walk(node.args) if isinstance(one, ast.arg))
                annotations = [*(one.annotation for one in parameters), node.returns]
            elif isinstance(node, ast.AnnAssign) and not is_in_function:
                place, annotations = place + 1, [node.annotation]
            block[place:place] = map(_evaluated, filter(None, annotations))


def _evaluated(annotation: ast.expr) -> ast.stmt:
    """Return a statement that evaluates an annotation. It is a list, since that may have a star."""
    items = ast.copy_location(ast.List([annotation], ast.Load()), annotation)
    return ast.copy_location(ast.Expr(items), annotation)

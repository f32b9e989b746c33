"""Adding statements to a solution, with its lines keeping their numbers.

Probes note which statements are reached. Emulation makes a solution fail under this Python where it
would fail under the judge's.
"""

from __future__ import annotations

import ast
import builtins
import mmap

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


class Probes:
    """The probes of one solution, each of which sets a byte in a file that its processes share.

    A statement that has been reached is compiled without its probe. So the cost soon falls to
    nothing, while every input still counts.
    """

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
        except RecursionError:  # A tree can be too deep where its text is not; then claim nothing.
            self.marks[:] = self.compiled_at = b"\1" * len(self.marks)
            return None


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

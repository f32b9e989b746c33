"""Rewrite a checker's loops before it runs, so that they can be vectorised and retry a turn."""

from __future__ import annotations

import ast
import copy
from typing import Any

LOOPS = "rows", "items", "tree", "edges"
RETRY = "try: pass\nexcept AssertionError:\n    if not getattr(X, '_retry_turn', bool)(): raise"
# A body changes only its own variables if it has only these nodes, and calls only `x` and PURE.
HARMLESS = (
    *(ast.Expr, ast.Assign, ast.If, ast.Pass, ast.Call, ast.keyword, ast.Attribute, ast.Starred),
    *(ast.Name, ast.Constant, ast.Tuple, ast.List, ast.Subscript, ast.IfExp, ast.Load, ast.Store),
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare),
    *(ast.operator, ast.unaryop, ast.boolop, ast.Eq, ast.NotEq, ast.In, ast.NotIn),
    *(ast.Lt, ast.LtE, ast.Gt, ast.GtE),
)
PURE = "min", "max", "len"


def rewritten(tree: ast.Module) -> ast.Module:
    names = _names_for_x(tree)
    for function in (node for node in tree.body if isinstance(node, ast.FunctionDef)):
        if not any(isinstance(node, ast.Global) for node in ast.walk(function)):
            _pass_bodies(function, names)
    return _with_retries(tree, names)


def variables_by_line(tree: ast.Module) -> dict[int, list[str]]:
    """Return the names that each line assigns to, by which a report can speak of its calls."""
    found = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            targets = getattr(node.targets[0], "elts", node.targets[:1])
            found[node.value.lineno] = [getattr(one, "id", "").strip("_") for one in targets]
    return found


def _pass_bodies(function: ast.FunctionDef, names: list[str]) -> None:
    """Make each loop whose turns are independent pass its body to `x`, for vectorised.py."""
    for parent in [*ast.walk(function)]:
        for block in getattr(parent, "body", None), getattr(parent, "orelse", None):
            if not isinstance(block, list):
                continue
            for node in block[:]:
                call: Any = getattr(node, "iter", None) or getattr(node, "value", None)
                if _loop_receiver(call) in names and (
                    body := _body_of(node, _loop_receiver(call), function)
                ):
                    block.insert(block.index(node), body)
                    call.keywords.append(ast.keyword("_body", ast.Name(body.name, ast.Load())))


def _body_of(loop: ast.stmt, x: str, function: ast.FunctionDef) -> ast.FunctionDef | None:
    """Return a loop's body as a function, or None if it cannot be vectorised.

    If the body carries a value from turn to turn, the function fails when it runs.
    """
    variables, statements = ["*_"], [ast.Pass()]
    if isinstance(loop, ast.For):
        targets = getattr(loop.target, "elts", [loop.target])
        variables = [getattr(target, "id", "") for target in targets]
        is_plain = all(variables) and not loop.orelse
        if not (is_plain and all(_is_harmless(node, x) for node in _all_nodes(loop.body))):
            return None
        inside = set(_all_nodes([loop.target, *loop.body]))
        outside = (node for node in ast.walk(function) if node not in inside)
        if _names(inside, ast.Store) & _names(outside, ast.Load):
            return None
        # `for _, _ in` repeats a name, which parameters may not. A lone `_` may take a whole edge.
        numbered = [f"_{i}" if name == "_" else name for i, name in enumerate(variables)]
        variables = ["*_"] if variables == ["_"] else numbered
        statements = copy.deepcopy(loop.body)  # type: ignore[arg-type]
    elif not isinstance(loop, ast.Expr):
        return None
    body: Any = ast.parse(f"def _body({x}, {', '.join(variables)}): pass").body[0]
    for part in ast.walk(body):
        ast.copy_location(part, loop)
    body.body = statements
    return body  # type: ignore[no-any-return]


def _all_nodes(nodes: list[Any]) -> list[ast.AST]:
    return [node for top in nodes for node in ast.walk(top)]


def _names(nodes: Any, use: type) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)}


def _is_harmless(node: ast.AST, x: str) -> bool:
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Attribute) or getattr(node.func, "id", "") in PURE
    if isinstance(node, ast.Attribute):
        return getattr(node.value, "id", "") == x and isinstance(node.ctx, ast.Load)
    is_stored = isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load)
    return isinstance(node, HARMLESS) and not is_stored


def _with_retries(tree: ast.Module, names: list[str]) -> ast.Module:
    """Wrap the body of each loop so that a failed `assert` costs only that turn.

    Otherwise `assert a != b` on each of 100,000 lines would never let an input through. A loop that
    nothing iterates over, such as `x.tree(n)` alone on a line, is run to its end.
    """
    for node in [*ast.walk(tree)]:
        if isinstance(node, ast.For) and (name := _loop_receiver(node.iter)):
            retry: Any = ast.parse(RETRY.replace("X", name)).body[0]
            for part in ast.walk(retry):
                ast.copy_location(part, node.iter)
            retry.body, node.body = node.body, [retry]
        elif isinstance(node, (ast.Expr, ast.Assign)) and _loop_receiver(node.value) in names:
            node.value = ast.List([ast.Starred(node.value, ast.Load())], ast.Load())
    return ast.fix_missing_locations(tree)


def _loop_receiver(node: ast.expr | None) -> str:
    """Return the name `x` from a call such as `x.rows(n)`, or "" for any other node."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        is_loop = node.func.attr in LOOPS and bool(node.args or node.keywords)
        if is_loop and isinstance(node.func.value, ast.Name):
            return node.func.value.id
    return ""


def _names_for_x(tree: ast.Module) -> list[str]:
    functions = (node for node in tree.body if isinstance(node, ast.FunctionDef))
    return [one.arg for node in functions if node.name == "describe" for one in node.args.args]

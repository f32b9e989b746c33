"""Uses of newer Pythons that vermin does not see."""

import ast
import re

from submitkit.problem.source import Source
from submitkit.process.interpreters import Version

METHODS = {"bit_count": (3, 10), "removeprefix": (3, 9), "removesuffix": (3, 9)}
GENERIC = re.compile(r"list|dict|set|frozenset|tuple|type|(collections|queue|re)\.\w+(\.\w+)?")
TYPES = {"int", "float", "str", "bytes", "bool", "list", "dict", "set", "tuple"}
BISECT = re.compile(r"(bisect\.)?(bisect|insort)(_left|_right)?")


def gap(source: Source, node: ast.AST) -> tuple[Version, str] | None:
    """The version that this node needs, and for what."""
    match node:
        case ast.Attribute(_, name) if name in METHODS and name not in source.members:
            return METHODS[name], f".{name}()"
        case ast.Call():
            return _call(source, node)
        case ast.For(_, ast.Tuple() as items) if _is_bare_star(items):
            return (3, 9), "* without parentheses after `in`"
        case ast.Subscript(_, ast.Tuple() as items) if _is_bare_star(items):
            return (3, 11), "* without parentheses in an index"
        case ast.Subscript(value, _, ast.Load()):
            place = _evaluated(source, node)
            # In an annotation `list` is the type, even if a parameter has that name too.
            name = source.dotted(value) or (ast.unparse(value) if place == "annotation" else "")
            if place and GENERIC.fullmatch(name):
                return (3, 9), f"the {place} {ast.unparse(node):.40}"
        case ast.BinOp(left, ast.BitOr(), right) | ast.AugAssign(left, ast.BitOr(), right):
            if _is_dict(source, left):
                return (3, 9), "dict union"
            is_type = any(source.dotted(side) in TYPES for side in (left, right))
            if (place := _evaluated(source, node)) and (is_type or place == "annotation"):
                return (3, 10), f"the {place} {ast.unparse(node):.40}"
    return None


def _call(source: Source, call: ast.Call) -> tuple[Version, str] | None:
    function, method = source.dotted(call.func), getattr(call.func, "attr", "")
    keywords = {keyword.arg for keyword in call.keywords}
    stars = [argument.value for argument in call.args if isinstance(argument, ast.Starred)]
    if method == "total" and not call.args and method not in source.members:
        return (3, 10), "Counter.total()"
    if method in ("from_bytes", "to_bytes") and method not in source.members:
        is_given = len(call.args) > 1 or stars or keywords & {"byteorder", None}
        return None if is_given else ((3, 11), f"{method} without a byte order")
    if function in ("math.gcd", "gcd"):  # gcd(*numbers) is the trap; gcd(*(a, b)) is fine
        count = len(call.args) + sum(len(getattr(star, "elts", ())) - 1 for star in stars)
        return None if count == 2 else ((3, 9), "math.gcd of other than two numbers")
    if BISECT.fullmatch(function) and "key" in keywords:
        return (3, 10), "bisect with a key"
    return None


def _is_bare_star(items: ast.Tuple) -> bool:
    has_star = any(isinstance(item, ast.Starred) for item in items.elts)
    first = items.elts[0] if has_star else None
    return first is not None and (items.lineno, items.col_offset) == (
        first.lineno,
        first.col_offset,
    )


def _is_dict(source: Source, node: ast.expr) -> bool:
    makers = "dict", "collections.defaultdict", "collections.OrderedDict"
    return all(
        isinstance(value, ast.Dict | ast.DictComp)
        or (isinstance(value, ast.Call) and source.dotted(value.func) in makers)
        for value in source.values_of(node)
    )


def _evaluated(source: Source, node: ast.AST) -> str:
    """What kind of expression this is if Python evaluates it, else nothing."""
    ancestry = [*source.ancestry(node)]
    for child, parent in ancestry:
        if child in (getattr(parent, "annotation", None), getattr(parent, "returns", None)):
            scopes = (up for _, up in ancestry if isinstance(up, ast.FunctionDef | ast.ClassDef))
            is_local = (
                isinstance(parent, ast.AnnAssign) and type(next(scopes, None)) is ast.FunctionDef
            )
            is_lazy = "__future__.annotations" in source.aliases.values()
            return "" if is_local or is_lazy else "annotation"
    return "type"

"""Expressions over the values of an input, as plain data."""

import math
import operator
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any, NamedTuple


class Op(NamedTuple):
    symbol: str
    operands: "tuple[Expr, ...]"


Expr = int | str | Op  # A string is a name.


def power(base: Any, exponent: Any) -> Any:
    """Return base ** exponent, or infinity if that would be too large to work out."""
    is_small = abs(base) <= 1 or (exponent * math.log10(abs(base)) < 200)
    return base**exponent if is_small else math.inf


def prime(n: int) -> bool:
    """Test for a prime by Fermat's test, which is enough to check a statement on its samples."""
    return n > 1 and all(n == base or pow(base, n - 1, n) == 1 for base in (2, 3, 5, 7))


OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": power,
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    "tuple": lambda *items: items,
    "index": int,  # the iteration of the loop that it names, from 0
    "len": lambda word: len(str(word)),
    "abs": abs,
    "gcd": math.gcd,
    "prime": prime,
    "min": min,
    "max": max,
}


def op(symbol: str, *operands: Expr) -> Op:
    return Op(symbol, operands)


def plus(expr: Expr, number: int) -> Expr:
    match expr:
        case int():
            return expr + number
        case Op("-", (first, int(taken))):
            expr, number = first, number - taken
    return op("+" if number > 0 else "-", expr, abs(number)) if number else expr


def offset(expr: Expr) -> int:
    """Return the constant that is added at the end of an expression: -1 for n - 1."""
    match expr:
        case Op("+" | "-" as symbol, (_, int(number))):
            return number if symbol == "+" else -number
    return 0


def product_of(factors: Sequence[Expr]) -> Expr:
    return reduce(lambda a, b: op("*", a, b), factors) if factors else 1


def evaluate(expr: Expr, known: Mapping[str, Any]) -> Any:
    if isinstance(expr, Op):
        return OPERATORS[expr.symbol](*(evaluate(one, known) for one in expr.operands))
    return known[expr] if isinstance(expr, str) else expr


def names_in(*exprs: Expr) -> list[str]:
    found: list[str] = []
    for expr in exprs:
        if not isinstance(expr, int):
            found += names_in(*expr.operands) if isinstance(expr, Op) else [expr]
    return found


def parts_with(expr: Expr, *symbols: str) -> list[Op]:
    """Return the outermost subexpressions that have one of these operators."""
    if not isinstance(expr, Op):
        return []
    inner = (part for one in expr.operands for part in parts_with(one, *symbols))
    return [expr] if expr.symbol in symbols else [*inner]


def has(expr: Expr, *symbols: str) -> bool:
    return bool(parts_with(expr, *symbols))


def replaced(expr: Expr, by: Mapping[Any, Expr]) -> Expr:
    if expr in by or not isinstance(expr, Op):
        return by.get(expr, expr)
    return Op(expr.symbol, tuple(replaced(one, by) for one in expr.operands))

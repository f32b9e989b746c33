"""A Spec: what a legal input is, as a plain value.

guess.py makes one from samples, and the package `statement` from a statement. emit.py writes it
as a checker, and check.py holds an input to it.
"""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from enum import Enum
from typing import Any, NamedTuple

from submitkit.draft.shape import Shape, Token
from submitkit.draft.toolbox import capped, gcd, prime


class Op(NamedTuple):
    symbol: str  # one of OPERATORS
    operands: "tuple[Expr, ...]"


Expr = int | str | Op  # a string names a constant, an earlier value, or one of these:
INDEX = "i"  # of an item in its list
CASES = "cases"  # the number of test cases
DRAWN = "value"  # in a condition, the number that it is about
Operators = dict[str, Callable[..., Any]]
OPERATORS: Operators = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": pow,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    "at": operator.getitem,
    "tuple": lambda *items: items,
    "len": lambda word: len(str(word)),
    "abs": abs,
    "gcd": gcd,
    "prime": prime,
    "or": lambda first, second: first or second,
    "min": min,
    "max": max,
    "capped": capped,
}


def op(symbol: str, *operands: Expr) -> Op:
    return Op(symbol, operands)


def plus(expr: Expr, number: int) -> Expr:
    match expr:
        case Op("-", (first, int(taken))):
            expr, number = first, number - taken
    return op("+" if number > 0 else "-", expr, abs(number)) if number else expr


def evaluate(expr: Expr, known: Mapping[str, Any], operators: Operators = OPERATORS) -> Any:
    if isinstance(expr, Op):
        return operators[expr.symbol](*(evaluate(x, known, operators) for x in expr.operands))
    return known[expr] if isinstance(expr, str) else expr


def names_in(expr: Expr) -> list[str]:
    if isinstance(expr, Op):
        return [name for one in expr.operands for name in names_in(one)]
    return [expr] if isinstance(expr, str) else []


def replaced(expr: Expr, by: Mapping[Expr, Expr]) -> Expr:
    if expr in by or not isinstance(expr, Op):
        return by.get(expr, expr)
    return Op(expr.symbol, tuple(replaced(one, by) for one in expr.operands))


class Rule(Enum):
    """Of a list, a graph or a grid. A guessed one gives way where the bounds leave no room."""

    DISTINCT = "all different"
    RISING = "sorted"
    FALLING = "sorted downwards"
    PARENTS = "the parents of 2, 3, … in a tree"
    SIMPLE = "no pair twice"
    CONNECTED = "connected"
    ROOTED = "no cycle, the parent first"
    ORDERED = "the lower end first"
    LOOPS = "loops allowed"
    SYMMETRIC = "symmetric"


@dataclass(frozen=True)
class Whole:
    low: Expr
    high: Expr
    width: int = 0  # zeros fill it up to so many digits
    conditions: tuple[Expr, ...] = ()  # what a range cannot say, such as "it is odd"


@dataclass(frozen=True)
class Size:
    """A number that counts something, so that it grows with a generator's `size`."""

    low: Expr
    high: Expr  # it wins over `low`
    total: str = ""  # a constant: the most that size × weight adds up to in one input
    weight: Expr = 1
    conditions: tuple[Expr, ...] = ()


@dataclass(frozen=True)
class Real:
    low: Expr
    high: Expr
    places: int


@dataclass(frozen=True)
class Fixed:
    value: Token


@dataclass(frozen=True)
class Choice:
    options: str  # a constant, or an earlier list


@dataclass(frozen=True)
class Word:
    letter: Choice
    length: Expr | Size
    marks: str = ""  # as a Grid has them
    is_unrepeated: bool = False  # no letter comes twice


@dataclass(frozen=True)
class Pattern:
    """Text such as 09:30. Every second piece is a Fixed separator."""

    pieces: "tuple[Domain, ...]"


@dataclass(frozen=True)
class Chain:
    """Text such as 3+14-2."""

    piece: "Domain"
    separator: Choice
    length: Size


class Value(NamedTuple):
    name: str
    domain: "Domain"


@dataclass(frozen=True)
class Row:
    """A line of fields. A List among them is spread out, and takes what the others leave."""

    fields: tuple[Value, ...]


@dataclass(frozen=True)
class Commands:
    rows: tuple[tuple[Token, Row], ...]  # each first word, and what follows it


@dataclass(frozen=True)
class List:
    item: "Domain"
    length: Expr | Size
    rules: tuple[Rule, ...] = ()  # rows are sorted by their first field
    # Of DISTINCT rows, unless only the whole differs: each set of fields that does.
    keys: tuple[tuple[int, ...], ...] = ()
    is_counted: bool = False  # its length stands before it, on the same line
    total_in: Whole | None = None  # the range of the sum of its numbers


@dataclass(frozen=True)
class Edges:
    vertex: Whole
    length: Expr
    rules: tuple[Rule, ...] = ()
    more: Row = Row(())  # on each line, such as a weight


@dataclass(frozen=True)
class Grid:
    cell: "Domain"
    length: Expr
    width: Expr
    rules: tuple[Rule, ...] = ()
    is_text: bool = False  # each row is one word
    diagonal: Fixed | None = None
    border: Fixed | None = None
    marks: str = ""  # a constant: the cells that occur for certain, and once if `cell` lacks them


Leaf = Whole | Size | Real | Fixed | Choice | Word | Pattern | Chain
Domain = Leaf | Row | Commands | List | Edges | Grid


def walk(thing: object) -> Iterator[Domain]:
    """Every domain in it, the outer ones first."""
    if is_dataclass(thing) and isinstance(thing, Domain):
        yield thing
        thing = tuple(vars(thing).values())
    for part in thing if isinstance(thing, tuple) else ():
        yield from walk(part)


def uses(thing: object) -> set[str]:
    """The names that its domains depend on."""
    kinds = "low", "high", "length", "width", "weight", "options"
    exprs = [getattr(domain, kind, 0) for domain in walk(thing) for kind in kinds]
    exprs += [one for domain in walk(thing) for one in getattr(domain, "conditions", ())]
    return {name for expr in exprs if not isinstance(expr, Size) for name in names_in(expr)}


class Constant(NamedTuple):
    """A line at the top of the checker, where its user can change it."""

    names: tuple[str, ...]
    values: tuple[Any, ...]
    remark: str = ""


def bounds_of(constants: Iterable[Constant]) -> dict[str, Any]:
    return {name: value for one in constants for name, value in zip(one.names, one.values)}


class Spec(NamedTuple):
    constants: tuple[Constant, ...]
    values: tuple[Value, ...]  # of one test case; each depends only on those before it
    shape: Shape
    parts: tuple[tuple[str, ...], ...]  # the names of the values in each part of the shape
    cases: Size | None = None
    arguments: tuple[str, ...] | None = None  # of a function; its other values are only lengths
    is_stated: bool = False  # it comes from a statement, and not from the samples alone
    guessed: tuple[str, ...] = ()  # the values of which that statement does not say enough
    unread: tuple[str, ...] = ()  # what it says of the input, and was not understood

    @property
    def is_sure(self) -> bool:
        return self.is_stated and not (self.guessed or self.unread)

    @property
    def bounds(self) -> dict[str, Any]:
        return bounds_of(self.constants)

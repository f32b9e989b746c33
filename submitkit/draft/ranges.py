"""Solving relations between numbers for a range of each, so that they can be drawn one by one.

This is Fourier–Motzkin elimination: a relation bounds the last of its numbers to be drawn, and
each of that number's lower bounds must not exceed each of its upper ones, which is a relation
between earlier numbers. What no bound can express stays a condition.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from submitkit.draft.expr import Expr, Op, op, power, replaced
from submitkit.draft.refusal import INEXPRESSIBLE, require
from submitkit.translation import translatable

MOST_RELATIONS, HIGHEST_POWER = 2000, 1000
HUGE = 10**130  # Anything past this counts as unbounded.
NO_VALUE = translatable("the bounds of a number contradict each other")
LinearForm = dict[Expr, Any]  # each term's weight, with the constant under the key 1
Span = tuple[Any, Any]  # the least and the greatest value, which may be infinite


class Range(NamedTuple):
    least: int | None  # None if the other bounds are at least as tight
    greatest: int | None
    lows: list[Expr]
    highs: list[Expr]
    conditions: list[Expr]


def linear(expr: Expr) -> LinearForm:
    match expr:
        case int():
            return {1: expr} if expr else {}
        case Op("+" | "-" as symbol, (left, right)):
            total = Counter(linear(left))
            (total.update if symbol == "+" else total.subtract)(linear(right))
            return {term: weight for term, weight in total.items() if weight}
        case Op("*", (int(times), other) | (other, int(times))):
            return {term: weight * times for term, weight in linear(other).items() if times}
        case Op("/", (other, int(divisor))) if divisor:
            return {term: Fraction(weight, divisor) for term, weight in linear(other).items()}
    return {_floored(expr): 1}


def _floored(expr: Expr) -> Expr:
    if not isinstance(expr, Op):
        return expr
    return Op("//" if expr.symbol == "/" else expr.symbol, tuple(map(_floored, expr.operands)))


def from_linear(weights: LinearForm) -> Expr:
    """Turn a linear form into an expression, with added terms first and the constant last."""
    expr: Expr = 0
    for term, weight in sorted(weights.items(), key=lambda x: (x[1] < 0, x[0] == 1)):
        size = abs(weight) if expr else weight
        one = size if term == 1 else term if size == 1 else op("*", size, term)
        expr = op("+" if weight > 0 else "-", expr, one) if expr else one
    return expr


def _divide(top: Expr, divisor: Expr, rounds_up: bool) -> Expr:
    if rounds_up:
        top = from_linear(linear(op("-", op("+", top, divisor), 1)))
    if isinstance(top, int) and isinstance(divisor, int):
        return top // divisor
    return top if divisor == 1 else op("//", top, divisor)


def _integer_weights(weights: LinearForm) -> LinearForm:
    scale = math.lcm(*(Fraction(weight).denominator for weight in weights.values()))
    return {term: int(weight * scale) for term, weight in weights.items()}


class Solver:
    """A solver for numbers that are drawn in the given `order`.

    A named constant is not drawn, so it is only in `spans`.
    """

    def __init__(self, order: Sequence[Expr]) -> None:
        self.rank = {number: rank for rank, number in enumerate(order)}
        self.spans: dict[Expr, Span] = dict.fromkeys(order, (-math.inf, math.inf))
        self.sums: list[LinearForm] = []  # Each is at most zero.
        self.conditions: list[Expr] = []

    def add(self, *relations: Op) -> None:
        require(all(map(self._is_known, relations)), INEXPRESSIBLE)
        for symbol, (left, right) in relations:
            is_plain = not any(
                isinstance(x, Op) and x.symbol in ("%", "tuple", "gcd", "prime")
                for x in (left, right)
            )
            if symbol == "!=" or not is_plain:
                self.conditions.append(_floored(op(symbol, left, right)))
                continue
            self.sums += self._at_most(left, right, symbol == "<")
            self.sums += self._at_most(right, left, False) if symbol == "==" else []
        for _ in range(len(self.rank) + 2):
            before = dict(self.spans)
            for weights in self.sums:
                self._narrow(weights)
            if self.spans == before:
                break

    def _is_known(self, expr: Expr) -> bool:
        if expr in self.spans or not isinstance(expr, Op):
            return expr in self.spans or isinstance(expr, int)
        return all(map(self._is_known, expr.operands))

    def _is_cheap(self, expr: Expr) -> bool:
        """Check that an expression has no power such as 10 ** n, which may take minutes."""
        if not isinstance(expr, Op):
            return True
        is_huge = expr.symbol == "**" and self.span(expr.operands[1])[1] > HIGHEST_POWER
        return not is_huge and all(map(self._is_cheap, expr.operands))

    def _at_most(self, left: Expr, right: Expr, is_strict: bool) -> Iterator[LinearForm]:
        match left, right:
            case Op("abs", (inner,)), _:
                pairs = [(inner, right), (op("-", 0, inner), right)]
            case Op("max", operands), _:
                pairs = [(one, right) for one in operands]
            case _, Op("min", operands):
                pairs = [(left, one) for one in operands]
            case _, Op("//", (top, divisor)) if self.span(divisor)[0] > 0 and not is_strict:
                pairs = [(op("*", left, divisor), top)]
            case _:
                weights = _integer_weights(linear(op("-", left, right)))
                yield weights | {1: weights.get(1, 0) + is_strict}
                return
        for pair in pairs:
            yield from self._at_most(*pair, is_strict)

    def _narrow(self, weights: LinearForm) -> None:
        for number in self.numbers(from_linear(weights)):
            if found := self._isolate(weights, number):
                is_upper, bound = found
                (low, high), (least, greatest) = self.spans[number], self.span(bound)
                if is_upper:
                    self.spans[number] = low, min(high, greatest)
                else:
                    self.spans[number] = max(low, least), high
                require(self.spans[number][0] <= self.spans[number][1], NO_VALUE)

    def numbers(self, expr: Expr) -> set[Expr]:
        if expr in self.rank or not isinstance(expr, Op):
            return {expr} & self.rank.keys()
        return set().union(*map(self.numbers, expr.operands))

    def span(self, expr: Expr) -> Span:
        if expr in self.spans or not isinstance(expr, Op):
            return self.spans.get(expr, (expr, expr))
        spans = [self.span(one) for one in expr.operands]
        (a, b), (c, d) = spans[0], spans[-1]
        ends: Sequence[Any]
        match expr.symbol:
            case "+":
                ends = a + c, b + d
            case "-":
                ends = a - d, b - c
            case "*":
                ends = [x * y if x and y else 0 for x, y in product((a, b), (c, d))]
            case "//" | "/" if c > 0:
                ends = [
                    x if abs(x) == math.inf else x // min(y, HUGE)
                    for x, y in product((a, b), (c, d))
                ]
            case "min" | "max":
                ends = [*map(min if expr.symbol == "min" else max, zip(*spans))]
            case "**" if a >= 0 and c >= 0:
                ends = [power(x, y) for x, y in product((a, b), (c, d))]
            case "**" if c == d and c % 2 == 0:
                ends = 0, power(max(-a, b), c)
            case "abs":
                ends = max(0, a, -b), max(-a, b)
            case _:
                ends = -math.inf, math.inf
        low, high = min(ends), max(ends)
        return -math.inf if low < -HUGE else min(low, HUGE), math.inf if high > HUGE else high

    def _isolate(self, weights: LinearForm, number: Expr) -> tuple[bool, Expr] | None:
        """Solve `weights <= 0` for a number, and return (is_upper, bound), or None."""
        terms = [term for term in weights if number in self.numbers(term)]
        if len(terms) != 1:
            return None
        term, is_upper = terms[0], weights[terms[0]] > 0
        rest = {x: -w if is_upper else w for x, w in weights.items() if x != term and w}
        bound = _divide(from_linear(rest), abs(weights[term]), not is_upper)
        if term == number:
            return is_upper, bound
        if isinstance(term, Op) and term.symbol == "*":
            for own, other in term.operands, term.operands[::-1]:
                if number not in self.numbers(other) and self.span(other)[0] > 0:
                    limit = _divide(bound, other, not is_upper)
                    excess = op("-", own, limit) if is_upper else op("-", limit, own)
                    return self._isolate(_integer_weights(linear(excess)), number)
        return None

    def solve(self) -> dict[Expr, Range]:
        sums, ranges = list(self.sums), {}
        is_cheap = all(map(self._is_cheap, [*map(from_linear, sums), *self.conditions]))
        require(is_cheap, INEXPRESSIBLE)
        for number in reversed(self.rank):
            own = [one for one in sums if self._last(from_linear(one)) == number]
            found = ranges[number] = self._range(number, own)
            least, greatest = self.spans[number]
            if not (isinstance(number, Op) and number.symbol == "index"):
                for low, high in product([least, *found.lows], [greatest, *found.highs]):
                    if low != -math.inf and high != math.inf:
                        sums += self._at_most(low, high, False)
            require(len(sums) <= MOST_RELATIONS, INEXPRESSIBLE)
            require(least <= greatest, NO_VALUE)
        return ranges

    def _last(self, expr: Expr) -> Expr | None:
        return max(self.numbers(expr), key=self.rank.__getitem__, default=None)

    def _range(self, number: Expr, sums: list[LinearForm]) -> Range:
        lower: dict[Expr, None] = {}
        upper: dict[Expr, None] = {}
        conditions = [one for one in self.conditions if self._last(one) == number]
        for weights in sums:
            self._narrow(weights)
            self._step_inwards(number, from_linear(weights))
        for weights in (one for one in sums if self.span(from_linear(one))[1] > 0):
            if found := self._isolate(weights, number):
                is_upper, bound = found
                (upper if is_upper else lower)[bound] = None
            else:
                sides = (
                    {x: w * sign for x, w in weights.items() if w * sign > 0} for sign in (1, -1)
                )
                conditions.append(op("<=", *map(from_linear, sides)))
        lows, highs = self._tightest([*lower], -1), self._tightest([*upper], 1)
        least, greatest = self.spans[number]
        return Range(
            None if any(self.span(one)[0] >= least for one in lows) else least,
            None if any(self.span(one)[1] <= greatest for one in highs) else greatest,
            lows,
            highs,
            list(dict.fromkeys(conditions)),
        )

    def _tightest(self, bounds: list[Expr], sign: int) -> list[Expr]:
        def gap(a: Expr, b: Expr) -> Any:
            return self.span(from_linear(linear(op("*", sign, op("-", a, b)))))[0]

        return [a for a in bounds if not any(gap(a, b) >= 0 > gap(b, a) for b in bounds)]

    def _step_inwards(self, number: Expr, excess: Expr) -> None:
        """Raise a number's least value by trying values, where a relation cannot be solved.

        For example, 1 <= n * (n - 1) cannot be solved for n, but it plainly rules out n = 1.
        """
        least, greatest = self.spans[number]
        if self.numbers(excess) == {number} and least > -math.inf:
            tried = range(least, min(greatest, least + 1000) + 1)
            fits = (x for x in tried if self.span(replaced(excess, {number: x}))[0] <= 0)
            self.spans[number] = next(fits, least), greatest

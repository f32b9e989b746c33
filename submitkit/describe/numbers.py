"""The rules on whole numbers: how each is checked, and how it is met."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from submitkit.describe.drawing import NoRoom
from submitkit.translation import tr, translatable

Where = Callable[[int], object] | None
ORDERS = None, "rising", "falling"
SEARCH_RADIUS = 200  # There is a prime within this distance of almost any number.


def whole(bound: Any) -> int:
    """Return a bound or a count as an int, since it may be written as a float such as 1e9."""
    if isinstance(bound, float) and bound.is_integer():
        return int(bound)
    if not isinstance(bound, int):
        raise TypeError(
            tr("a bound or a count must be a whole number, and {bound!r:.40} is not", bound=bound)
        )
    return bound


def bounds_of(count: Any) -> tuple[int, int]:
    """Return the least and the greatest value of a count, which is a number or a pair."""
    low, high = count[:2] if isinstance(count, (tuple, list)) else (count, count)
    return whole(low), whole(high)


def clock(value: int, parts: int) -> str:
    """Format a number as a time: 754 is 12:34 in two parts, and 00:12:34 in three."""
    first, rest = divmod(value, 60 ** (parts - 1))
    return f"{first:02}:{clock(rest, parts - 1)}" if parts > 1 else f"{first:02}"


def steps_within(low: float, high: float, places: int) -> tuple[int, int]:
    """Return the least and the greatest decimal within the bounds, in units of the last place."""
    from fractions import Fraction  # It would slow the start of every checker, and few need it.

    # A bound is taken as it is written: the float 0.1 is a little above one tenth.
    first, last = (Fraction(str(bound)) * 10**places for bound in (low, high))
    return math.ceil(first), math.floor(last)


def with_point(steps: int, places: int) -> str:
    """Format a number of steps as a decimal: -1234 is -12.34 with two places."""
    units, rest = divmod(abs(steps), 10**places)
    sign = "-" if steps < 0 else ""
    return f"{sign}{units}.{rest:0{places}}" if places else f"{sign}{units}"


class OutOfRange(NamedTuple):
    """The messages for one kind of number that lies outside its bounds."""

    unequal: str  # The two bounds are the same.
    below: str
    above: str

    def message(self, value: Any, low: Any, high: Any) -> str:
        if low == high:
            return self.unequal
        return self.below if value < low else self.above


VALUE = OutOfRange(
    translatable("the value is {value}, but must be {low}"),
    translatable("{value} is below the bound {low}"),
    translatable("{value} is above the bound {high}"),
)
LENGTH = OutOfRange(
    translatable("the length is {value}, but must be {low}"),
    translatable("the length {value} is below the bound {low}"),
    translatable("the length {value} is above the bound {high}"),
)
SUM = OutOfRange(
    translatable("the sum is {value}, but must be {low}"),
    translatable("the sum {value} is below the bound {low}"),
    translatable("the sum {value} is above the bound {high}"),
)


def range_fault(value: Any, low: Any, high: Any, kind: OutOfRange = VALUE, **facts: str) -> str:
    if low <= value <= high:
        return ""
    return tr(kind.message(value, low, high), value=value, low=low, high=high, **facts)


class Series:
    """The numbers of one list, or those that one call gives in the turns of a loop."""

    def __init__(
        self, distinct: bool = False, order: str | None = None, total: int | None = None
    ) -> None:
        if order not in ORDERS:
            raise ValueError(
                tr('`order` must be "rising" or "falling", not {order!r:.40}', order=order)
            )
        self.distinct, self.order, self.total = distinct, order, total
        self.values: list[int] = []
        self.targets: list[int] = []  # the values drawn in advance for a whole loop
        self.seen: set[int] = set()
        self.sum = 0

    def fault(self, value: int, low: int, high: int, where: Where) -> str:
        """Return the reason why `value` cannot be the next number, or ""."""
        if not (message := self._broken_rule(value, low, high, where)):
            return ""
        last = self.values[-1] if self.values else None
        facts = {"last": last, "sum": self.sum + value, "total": self.total}
        return tr(message, value=value, low=low, high=high, **facts)

    def _broken_rule(self, value: int, low: int, high: int, where: Where) -> str:
        """Return the fault with its blanks unfilled, since `near` tries very many values."""
        if not low <= value <= high:
            return VALUE.message(value, low, high)
        if where and not where(value):
            return translatable("{value} is not among the values that are allowed")
        if self.distinct and value in self.seen:
            return translatable("{value} comes twice, and the numbers must be distinct")
        if self.order and self.values:
            if self.order == "rising" and value < self.values[-1]:
                return translatable("{value} comes after {last}, but the order must be ascending")
            if self.order == "falling" and value > self.values[-1]:
                return translatable("{value} comes after {last}, but the order must be descending")
        if self.total is not None and self.sum + value > self.total:
            return translatable("{value} brings the sum to {sum}, above the limit {total}")
        return ""

    def add(self, value: int) -> int:
        self.values.append(value)
        self.seen.add(value)
        self.sum += value
        return value

    def pop(self) -> None:
        self.seen.discard(self.values[-1])
        self.sum -= self.values.pop()

    def near(self, target: int, low: int, high: int, where: Where) -> int:
        """Return an allowed number close to `target`."""
        if low <= target <= high and not self._broken_rule(target, low, high, where):
            return target
        target = max(low, min(target, high))
        for step in range(min(SEARCH_RADIUS, high - low + 1)):
            for value in target - step, target + step:
                if not self._broken_rule(value, low, high, where):
                    return value
        # A rule such as n * n <= 1000 has a threshold, which a binary search finds.
        for good in low, 0, high:
            if not self._broken_rule(good, low, high, where):
                while abs(target - good) > 1:
                    middle = (target + good) // 2
                    is_bad = self._broken_rule(middle, low, high, where)
                    good, target = (good, middle) if is_bad else (middle, target)
                return good
        raise NoRoom(tr("no number from {low} to {high} is allowed", low=low, high=high))


def in_order(values: list[int], order: str | None) -> list[int]:
    return sorted(values, reverse=order == "falling") if order else values


def _sum_bounds(total: Any) -> tuple[float, int]:
    """Return the least and the greatest sum of a list. A single number is the greatest."""
    return bounds_of(total) if isinstance(total, (tuple, list)) else (-math.inf, whole(total))


def list_fault(
    values: list[int], low: int, high: int, where: Where, series: Series, total: Any
) -> str:
    # These tests of the whole list are quick. The loop finds the value to blame.
    is_within = not values or low <= min(values) <= max(values) <= high
    repeats = series.distinct and len(set(values)) < len(values)
    is_unordered = series.order and values != sorted(values, reverse=series.order == "falling")
    if where or repeats or is_unordered or not is_within:
        for value in values:
            if fault := series.fault(value, low, high, where):
                return fault
            series.add(value)
    if total is None:
        return ""
    return range_fault(sum(values), *_sum_bounds(total), SUM)


def longest_list(count: int, low: int, distinct: bool, total: Any) -> int:
    """Return how many values fit within the total, up to `count`."""

    def fits(length: int) -> bool:
        return length * low + (_triangular(length) if distinct else 0) <= _sum_bounds(total)[1]

    short, long = 0, int(count)
    if fits(long):
        return long
    while long - short > 1:
        middle = (short + long) // 2
        short, long = (middle, long) if fits(middle) else (short, middle)
    return short


def _triangular(length: int) -> int:
    """Return 0 + 1 + 2 + …, which is the least that being distinct adds to the sum of a list."""
    return length * (length - 1) // 2


def repaired(
    values: list[int], low: int, high: int, where: Where, series: Series, total: Any
) -> list[int]:
    """Change a list that was drawn from the range so that it keeps the other rules too."""
    least, most = (-math.inf, math.inf) if total is None else _sum_bounds(total)
    if total is not None:
        wanted = int(max(least, min(sum(values), most)))
        adjust = _distinct_with_sum if series.distinct else _with_sum
        values = adjust(values, low, high, wanted)
    values = in_order(values, series.order)
    if where:
        for later, value in zip(reversed(range(len(values))), values):
            room = int(min(high, most - series.sum - later * low))
            series.add(series.near(value, low, room, where))
        values = series.values
    if not least <= sum(values) <= most:
        raise NoRoom(
            tr(
                "no list of length {count} with numbers from {low} to {high} has the sum {total}",
                count=len(values),
                low=low,
                high=high,
                total=total,
            )
        )
    return values


def _distinct_with_sum(values: list[int], low: int, high: int, wanted: int) -> list[int]:
    """Adjust distinct values towards the wanted sum, keeping them distinct and in their order.

    With its rank subtracted from each, the values are free to repeat.
    """
    count = len(values)
    places = sorted(range(count), key=values.__getitem__)
    flat = [values[place] - rank for rank, place in enumerate(places)]
    flat = _with_sum(flat, low, high - count + 1, wanted - _triangular(count))
    for rank, (place, value) in enumerate(zip(places, sorted(flat))):
        values[place] = value + rank
    return values


def _with_sum(values: list[int], low: int, high: int, wanted: int) -> list[int]:
    """Adjust values towards the wanted sum: first evenly, then by whichever still have room."""
    shortfall = wanted - sum(values)
    for is_shared in True, False:
        for i, value in enumerate(values if shortfall else ()):
            part = shortfall // (len(values) - i) if is_shared else shortfall
            values[i] = max(low, min(high, value + part))
            shortfall -= values[i] - value
    return values

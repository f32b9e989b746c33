"""Whether an input obeys a Spec."""

import json
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from submitkit.draft import invariants as keep
from submitkit.draft.lines import split
from submitkit.draft.shape import Record
from submitkit.draft.spec import (
    CASES,
    DRAWN,
    INDEX,
    Chain,
    Choice,
    Commands,
    Domain,
    Edges,
    Expr,
    Fixed,
    Grid,
    List,
    Pattern,
    Real,
    Row,
    Rule,
    Size,
    Spec,
    Whole,
    Word,
    evaluate,
)

SEPARATOR = re.compile(r"(\W+)")


def obeys(spec: Spec, text: str) -> bool:
    return any(_obey(spec, records) for records in _readings(spec, text))


def _obey(spec: Spec, records: list[dict[str, Any]]) -> bool:
    check = Check(spec.bounds)
    if not records or (spec.cases and not check.fits(spec.cases, len(records))):
        return False
    # A length that a function is not given is known once its list has been seen.
    order = sorted(spec.values, key=lambda value: isinstance(value.domain, Whole | Size))
    try:
        for record in records:
            check.known = spec.bounds | record | {CASES: len(records)}
            if not all(check.fits(domain, check.known[name]) for name, domain in order):
                return False
    except (TypeError, ValueError, LookupError):  # a value of another kind
        return False
    return True


def _readings(spec: Spec, text: str) -> Iterator[list[dict[str, Any]]]:
    """The values of each test case, by name. Blank lines at the end may be rows, or nothing."""
    if spec.arguments is not None:
        given = [json.loads(line) for line in text.split("\n") if line]
        yield [dict(zip(spec.arguments, given))] if len(given) == len(spec.arguments) else []
        return
    lines = split(text)
    for blanks in {0, max(0, text.count("\n") - len(lines))}:
        yield [dict(_named(spec, one)) for one in spec.shape.read(lines + [()] * blanks) or ()]


def _named(spec: Spec, record: Record) -> Iterator[tuple[str, Any]]:
    for part, names, table in zip(spec.shape.parts, spec.parts, record):
        if part.is_scalars:
            yield from zip(names, table[0])
        elif part.is_column:
            yield names[0], [line[0] for line in table]
        else:
            yield names[0], table if part.rows else table[0]


class Check:
    def __init__(self, known: dict[str, Any]) -> None:
        self.known, self.sums = known, Counter[int]()

    def of(self, expr: Expr) -> Any:
        return evaluate(expr, self.known)

    def fits(self, domain: Domain, value: Any) -> bool:
        match domain:
            case Whole(low, high, width):
                is_plain = value == int(value) or value == str(int(value)).zfill(width)
                is_plain &= len(str(value)) >= width
                is_within = self.of(low) <= int(value) <= self.of(high)
                return is_plain and is_within and self.meets(domain, int(value))
            case Size():
                return self.is_size(domain, value)
            case Real(low, high, _):
                return bool(self.of(low) <= float(value) <= self.of(high))
            case Fixed(fixed):
                return str(value) == str(fixed)
            case Choice(options):
                return value in list(self.of(options)) or str(value) in map(str, self.of(options))
            case Word(letter, length):
                is_whole = keep.distinct(str(value)) or not domain.is_unrepeated
                return (
                    is_whole
                    and self.has(length, len(str(value)))
                    and self.are_cells(letter, domain.marks, [str(value)])
                )
            case Pattern(pieces):
                found = SEPARATOR.split(value)
                return len(found) == len(pieces) and all(map(self.fits, pieces, found))
            case Chain(piece, separator, length):
                found = SEPARATOR.split(str(value))
                is_parted = all(self.fits(separator, one) for one in found[1::2])
                return is_parted and self.is_list(List(piece, length), found[::2])
            case Row():
                return self.is_row(domain, list(value))
            case Commands(rows):
                return any(value[0] == verb and self.fits(row, value[1:]) for verb, row in rows)
            case List():
                return self.is_list(domain, value)
            case Edges():
                return self.are_edges(domain, value)
            case Grid():
                return self.is_grid(domain, [str(row) if domain.is_text else row for row in value])

    def is_size(self, size: Size, value: int) -> bool:
        low, high = self.of(size.low), self.of(size.high)
        if size.total and value > low:  # the total gives way to the least size
            self.sums[id(size)] += value * self.of(size.weight)
        is_within = not size.total or self.sums[id(size)] <= max(self.of(size.total), high)
        return bool(min(low, high) <= value <= high and is_within and self.meets(size, value))

    def meets(self, domain: Whole | Size, value: int) -> bool:
        self.known[DRAWN] = value
        return all(map(self.of, domain.conditions))

    def has(self, length: Expr | Size, count: int) -> bool:
        if isinstance(length, str):
            self.known.setdefault(length, count)
        return self.is_size(length, count) if isinstance(length, Size) else count == self.of(length)

    def is_row(self, row: Row, rest: list[Any]) -> bool:
        for place, (name, domain) in enumerate(row.fields):
            count = len(rest) - (len(row.fields) - place - 1) if isinstance(domain, List) else 1
            taken, rest = rest[:count], rest[count:]
            self.known[name] = taken if isinstance(domain, List) else taken[0]
            if not self.fits(domain, self.known[name]):
                return False
        return not rest

    def is_list(self, domain: List, items: Sequence[Any]) -> bool:
        if domain.total_in and not self.fits(domain.total_in, sum(items)):
            return False
        items = items[1:] if domain.is_counted else items  # the shape has seen to its count
        if not (self.has(domain.length, len(items)) and items):
            return not items and self.has(domain.length, 0)
        for self.known[INDEX], item in enumerate(items):
            if not self.fits(domain.item, item):
                return False
        fields = domain.item.fields if isinstance(domain.item, Row) else ()
        keys: list[tuple[Domain, list[str]]] = [
            (Row(tuple(fields[i] for i in key)), [str([row[i] for i in key]) for row in items])
            for key in domain.keys
        ]
        keys = keys or [(domain.item, list(map(str, items)))]
        # Numbers are sampled; anything else is drawn until it is new, which needs room to spare.
        room = min(self.variety(one) for one, _ in keys) / (
            1 if isinstance(domain.item, Whole) else 2
        )
        firsts = [row[0] for row in items] if fields else items
        is_text = isinstance(fields[0].domain if fields else domain.item, Word | Pattern | Chain)
        firsts = list(map(str, firsts)) if is_text or str in map(type, firsts) else firsts
        holds = {
            Rule.DISTINCT: lambda: len(items) > room or all(keep.distinct(one) for _, one in keys),
            Rule.RISING: lambda: keep.ascending(firsts),
            Rule.FALLING: lambda: keep.descending(firsts),
            Rule.PARENTS: lambda: keep.parents(items),
        }
        return all(holds[rule]() for rule in domain.rules)

    def variety(self, domain: Domain) -> int:
        """At least so many values are in it."""
        match domain:
            case Whole(low, high):
                return int(self.of(high) - self.of(low) + 1)
            case Choice(options):
                return len(set(self.of(options)))
            case Word(letter, length):
                least = self.of(length.low if isinstance(length, Size) else length)
                return int(self.variety(letter) ** min(least, 9))
            case Row(fields):
                return math.prod(self.variety(one.domain) for one in fields)
        return 1

    def are_edges(self, domain: Edges, lines: Sequence[Sequence[Any]]) -> bool:
        edges, n = [(line[0], line[1]) for line in lines], self.variety(domain.vertex)
        holds = {
            Rule.SIMPLE: len(edges) > n * (n - 1) // 2 or keep.simple(edges),
            Rule.CONNECTED: len(edges) < n - 1 or keep.joins(edges) == n - 1,
            Rule.ROOTED: len(edges) > n - 1 or keep.rooted(edges),
            Rule.ORDERED: keep.ordered(edges),
            Rule.LOOPS: True,
        }
        return (
            self.has(domain.length, len(edges))
            and all(self.fits(domain.vertex, end) for edge in edges for end in edge)
            and all(self.fits(domain.more, line[2:]) for line in lines)
            and (n < 2 or Rule.LOOPS in domain.rules or keep.no_loops(edges))
            and all(holds[rule] for rule in domain.rules)
        )

    def are_cells(self, cell: Domain, marks: str, grid: keep.Grid) -> bool:
        counts, own = Counter(chain(*grid)), set(self.of(marks) if marks else ())
        extra = [one for one in counts if one not in own or counts[one] > 1]
        return own <= counts.keys() and all(self.fits(cell, one) for one in extra)

    def is_grid(self, domain: Grid, grid: keep.Grid) -> bool:
        if not (
            self.has(domain.length, len(grid))
            and all(self.has(domain.width, len(row)) for row in grid)
        ):
            return False
        marks = set(self.of(domain.marks)) if domain.marks else set()
        fixed = [(domain.diagonal, keep.diagonal), (domain.border, keep.border)]
        special = marks | {cell.value for cell, _ in fixed if cell}
        margin = 2 if domain.border else 0
        is_cramped = marks and max(0, len(grid) - margin) * max(0, len(grid[0]) - margin) < len(
            marks
        )
        return (
            all(self.fits(domain.cell, cell) for cell in {*chain(*grid)} - special)
            and all(cells(grid) == {cell.value} for cell, cells in fixed if cell)
            and bool(
                is_cramped
                or not marks
                or all(
                    x in keep.once(grid) or (self.fits(domain.cell, x) and x in chain(*grid))
                    for x in marks
                )
            )
            and (Rule.SYMMETRIC not in domain.rules or keep.symmetric(grid))
        )

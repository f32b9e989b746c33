"""Everything that bounds an input's numbers: what is stated, what its rules need, and guesses."""

import math
from collections.abc import Iterator
from itertools import pairwise

from submitkit.draft.evidence import CELLS, SUM, Evidence
from submitkit.draft.guess_values import number, position
from submitkit.draft.shape import Form
from submitkit.draft.spec import (
    CASES,
    Edges,
    Expr,
    Op,
    Rule,
    Size,
    Whole,
    bounds_of,
    names_in,
    op,
    plus,
    replaced,
)
from submitkit.statement import graphs
from submitkit.statement.claims import has, require
from submitkit.statement.facts import Facts
from submitkit.statement.ranges import Range, Solver, linear, product_of, written
from submitkit.statement.slots import HEAD, Slot

# Of one kind of value in one input, where the statement allows more: it must be made in seconds.
MOST_CELLS, MOST_CELLS_IN_CASES, MOST_BYTES = 4_000_000, 1_000_000, 30_000_000
LARGEST_SIZE = 10**7
SOME_CASES = 3  # where their number is not stated


def _is_exact(relation: Op, slot: Slot) -> bool:
    """Whether it asks more of the sum of that list than to stay below a bound."""
    total = op("sum", slot.name)
    is_ceiling = "<" in relation.symbol and relation.operands[0] == total
    return slot.is_list and not is_ceiling and replaced(relation, {total: 0}) != relation


class Bounds:
    """`slots` are those that are drawn from a range; the others have their domains already."""

    def __init__(self, facts: Facts, slots: list[Slot], edges: list[Edges], known: Evidence):
        self.facts, self.layout, self.known = facts, facts.layout, known
        self.cases: list[Expr] = [CASES] if self.layout.reading.shape.cases else []
        self.sizes = self._sizes(slots, edges)
        self.order = sorted(
            slots, key=lambda x: (not x.is_single, x.is_single and not self.is_size(x))
        )
        indexes = [op("index", index) for index in range(len(self.layout.reading.shape.parts))]
        singles = [slot.unknown for slot in self.order if slot.is_single]
        items = [slot.unknown for slot in self.order if not slot.is_single]
        summed = [slot for slot in self.order if any(_is_exact(x, slot) for x in facts.relations)]
        items += [op("sum", slot.name) for slot in summed]
        self.solver = solver = Solver([*dict.fromkeys([*self.cases, *singles, *indexes, *items])])
        self.totals: dict[tuple[str, int], str] = {}
        solver.add(*map(self._shared, facts.relations), *self._structure())
        solver.add(*(need for one in edges for need in graphs.needs(one)))
        for slot in self.order:
            self._complete(slot)
        if self.cases and solver.spans[CASES][1] == math.inf:
            solver.add(op("<=", CASES, max(SOME_CASES, *self.layout.reading.case_counts)))
        solver.add(*(one for slot in summed for one in self._sum_of(slot)))
        solver.add(*self._room(solver.solve()))
        for slot in self.layout.slots:
            self._keep_within_limits(slot)
        self.ranges = solver.solve()
        self._add_sizes()

    def is_size(self, slot: Slot) -> bool:
        """Whether it grows with a generator's `size`."""
        return slot.is_text or slot.name in self.sizes

    def _sizes(self, slots: list[Slot], edges: list[Edges]) -> set[str]:
        """The numbers that count something."""
        exprs = [times for slot in self.layout.slots for times in self.layout.times(slot)]
        exprs += [one.vertex.high for one in edges]
        sums = [
            x
            for x in self.facts.relations
            if (has(x, "sum") and not any(_is_exact(x, y) for y in slots))
            or (x.symbol == "==" and has(x, "len"))
        ]
        singles = {slot.name for slot in slots if slot.is_single}
        names = {name for one in sums for name in names_in(one)} & singles
        return {name for expr in exprs for name in names_in(expr)} | names | {CASES}

    def _add_sizes(self) -> None:
        """What a size is at least, and what bounds a list's values, is small in a small input."""
        singles = {slot.name for slot in self.order if slot.is_single}
        for slot in reversed(self.order):
            found, is_size = self.ranges[slot.unknown], self.is_size(slot)
            bounds = found.lows if is_size else [] if slot.is_single else found.highs
            for name in singles & {*names_in(op("tuple", *bounds))}:
                if is_size or self.solver.span(self.facts.slots[name].unknown)[1] <= LARGEST_SIZE:
                    self.sizes.add(name)

    def _shared(self, relation: Op) -> Op:
        """A bound on a sum is shared out evenly among the things that are added up."""
        if any(_is_exact(relation, slot) for slot in self.order):
            return relation
        match relation:
            case Op("<=" | "<" as symbol, (Op("sum", (term,)), total)):
                slots = [self.facts.slots[name] for name in names_in(term)]
                times = max(map(self.layout.times, slots), key=len, default=[])
                if isinstance(total, int):
                    total, times = self._total(SUM, total, "on a sum"), times + self.cases
                relation = op(symbol, product_of([term, *times]), total)
            case Op("<=", (int(low), Op("sum", (term,)))):
                relation = op("<=", low, term)
        require(not has(relation, "sum"))
        return relation

    def _sum_of(self, slot: Slot) -> Iterator[Op]:
        """A list's sum is drawn after the list, which is then mended to have it."""
        others = (x for x in self.facts.relations if not has(x, "sum"))
        is_free = all(
            len(names_in(x)) == 1 and "<" in x.symbol for x in others if slot.name in names_in(x)
        )
        require(slot.is_list and slot.counts and is_free and not self.facts.rules[slot.index])
        (low, high), [length] = self.solver.spans[slot.name], self.layout.times(slot)
        yield op("<=", op("*", low, length), op("sum", slot.name))
        yield op("<=", op("sum", slot.name), op("*", high, length))

    def _total(self, wish: str, value: int, remark: str) -> str:
        if (wish, value) not in self.totals:
            name = self.totals[wish, value] = self.known.constant(wish, value, f"a bound {remark}")
            self.solver.spans[name] = value, value
        return self.totals[wish, value]

    def _structure(self) -> Iterator[Op]:
        yield from (op("<=", 1, one) for one in self.cases)
        for slot in self.layout.slots:
            times, index = self.layout.times(slot), op("index", slot.index)
            yield from (op("<=", 0, one) for one in times)
            if times:
                yield from (op("<=", 0, index), op("<", index, op("max", 1, times[0])))
            if slot in self.facts.unrepeated and slot in self.order:
                yield op("<=", slot.unknown, len({*self.facts.words[slot]}))
            if marks := self.facts.marks.get(slot):
                yield op("<=", len({*marks}), product_of([slot.unknown, *times]))

    def _complete(self, slot: Slot) -> None:
        """Guess the bounds that are not stated. A count or a length may always start at 1."""
        solver, one, seen = self.solver, slot.unknown, self.layout.seen(slot) or [1]
        seen = [len(str(word)) for word in seen] if slot.is_text else seen
        above = (x.operands[1] for x in self.facts.relations if x.symbol != "!=")
        if self.is_size(slot) and not any(one in solver.numbers(term) for term in above):
            solver.add(op("<=", min(1, *seen), one))
        low, high = solver.spans[one]
        if low > -math.inf and high < math.inf:
            return
        self.layout.doubted.add(slot)
        least, greatest = self._guess(slot, seen)
        if low == -math.inf:
            solver.add(op("<=", min(least, high) if isinstance(least, int) else least, one))
        if high == math.inf:
            solver.add(op("<=", one, greatest))
        row = [x for x in self.order if (x.index, x.verb) == (slot.index, slot.verb)]
        row = [x for x in row[: row.index(slot) + 1] if x in self.layout.doubted and not x.is_text]
        for a, b in pairwise(row[-2:]):  # as the ends of a range are
            if b is slot and seen[2:] and self.facts.holds(op("<=", a.name, b.name)):
                solver.add(op("<=", a.name, b.name))

    def _guess(self, slot: Slot, seen: list[int]) -> tuple[Expr, Expr]:
        scratch = Evidence(self.layout.reading, is_bold=False)  # its constants are not kept
        counts = [x for x in self.order if x.is_single and x.name in self.sizes and x.index != HEAD]
        sizes = {one.name: self.layout.seen(one) for one in counts if not one.is_text}
        if self.is_size(slot):
            guess: object = scratch.size("x", seen)
        else:
            guess = position(scratch, self.layout.column(slot), sizes) or number(scratch, "x", seen)
        if not isinstance(guess, Whole | Size):
            return min(seen), max(seen)
        values = bounds_of(scratch.constants)
        return values.get(str(guess.low), guess.low), values.get(str(guess.high), guess.high)

    def _room(self, ranges: dict[Expr, Range]) -> Iterator[Op]:
        """Distinct items need enough values to be drawn from."""
        for index in [i for i, rules in self.facts.rules.items() if Rule.DISTINCT in rules]:
            slots = self.layout.in_part(index)
            for key in self.facts.keys[index] or [(len(slots) - 1,)]:
                fields = [slots[field] for field in key]
                rooms = [self._variety(slot, ranges) for slot in fields]
                room = product_of(rooms)
                tied = [ranges[x.unknown] for x in fields if x.unknown in ranges]
                ties = op("tuple", *(x for y in tied for x in y.lows + y.highs + y.conditions))
                if fields[1:] and fields[0].name in names_in(ties):  # as l <= r are
                    room = op("/", op("*", rooms[0], plus(rooms[0], 1)), 2)
                is_known = all(self.facts.slots[x].is_single for x in names_in(room) if x.islower())
                if is_known and not has(room, "index"):
                    yield from (op("<=", x, room) for x in self.layout.times(slots[-1])[-1:])

    def _variety(self, slot: Slot, ranges: dict[Expr, Range]) -> Expr:
        words = len(set(self.facts.words.get(slot, ())))
        if slot not in self.order:
            return words or len(set(self.layout.seen(slot)))
        found, (least, greatest) = ranges[slot.unknown], self.solver.spans[slot.unknown]
        low, high = (found.lows or [least])[0], (found.highs or [greatest])[0]
        if slot.is_text:
            return op("**", words or 2, op("min", 20, high))
        return written(linear(op("+", op("-", high, low), 1)))

    def _keep_within_limits(self, slot: Slot) -> None:
        is_ranged, solver = slot in self.order, self.solver
        factors = [slot.unknown] * (slot.is_text and is_ranged) + self.layout.times(slot)
        if not (factors := factors + self.cases):
            return
        ends = solver.spans[slot.unknown] if is_ranged and not slot.is_text else ()
        width = max((len(str(end)) + 1 for end in ends), default=1)
        has_sum = any(has(one, "sum") for one in self.facts.relations)
        most = MOST_CELLS_IN_CASES if self.cases and not has_sum else MOST_CELLS
        most = min(most, MOST_BYTES // width // len(self.layout.in_part(slot.index)) // 1000 * 1000)
        if slot.part.form is Form.TRIANGLE:
            factors += factors[:1]
        if solver.greatest_product(factors) > most:
            total = self._total(CELLS, most, "of the kit's own, on the values of one kind")
            solver.add(op("<=", product_of(factors), total))

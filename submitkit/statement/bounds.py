"""Everything that bounds an input's numbers: what is stated, what its rules need, and guesses."""

import math
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise

from submitkit.draft.evidence import CELLS, SUM, Evidence
from submitkit.draft.guess_values import number, position
from submitkit.draft.shape import Count, Form
from submitkit.draft.spec import CASES, Edges, Expr, Op, Rule, Whole, bounds_of, names_in, op, plus
from submitkit.statement import graphs
from submitkit.statement.facts import Facts
from submitkit.statement.formula import Unread
from submitkit.statement.ranges import Range, Solver
from submitkit.statement.slots import Slot

# Values in one input, where the statement allows more: it must be made in seconds.
MOST_CELLS, MOST_CELLS_IN_CASES = 4_000_000, 1_000_000
LARGEST_SIZE = 10**7


def unknown(slot: Slot) -> Expr:
    """The number that is to be drawn for it."""
    return op("len", slot.name) if slot.is_text else slot.name


class Bounds:
    """`slots` are those that are drawn from a range; the others have domains already."""

    def __init__(
        self, facts: Facts, slots: list[Slot], edges: dict[int, Edges], known: Evidence
    ) -> None:
        self.facts, self.layout, self.slots, self.known = facts, facts.layout, slots, known
        self.guessed: set[Slot] = set()
        self.has_cases = self.layout.reading.shape.cases is not None
        self.sizes = self._sizes(edges)
        singles = sorted(
            (x for x in slots if x.is_single), key=lambda x: not (x.is_text or x.name in self.sizes)
        )
        indexes = [op("index", index) for index in range(len(self.layout.reading.shape.parts))]
        self.order = [*singles, *(x for x in slots if not x.is_single)]
        self.totals: dict[str, int] = {}
        relations = [self._shared(one) for one in facts.relations]
        unknowns = [CASES] * self.has_cases + [*map(unknown, singles), *indexes]
        unknowns += map(unknown, self.order[len(singles) :])
        self.solver = solver = Solver([*dict.fromkeys(unknowns)], self.totals)
        if any(self._strays(one) for one in relations):
            raise Unread
        solver.add(
            *relations,
            *self._structure(),
            *(x for one in edges.values() for x in graphs.needs(one)),
        )
        for slot in self.order:
            self._complete(slot)
        if self.has_cases and solver.spans[CASES][1] == math.inf:
            solver.add(op("<=", CASES, max(3, *self.layout.reading.case_counts)))
        solver.add(*self._room(solver.solve()))
        for slot in self.layout.slots:
            self._within_budget(slot)
        self.ranges = solver.solve()
        self._more_sizes()

    def _sizes(self, edges: dict[int, Edges]) -> set[str]:
        """The numbers that count something."""
        exprs = [self.layout.count(count) for slot in self.layout.slots for count in slot.counts]
        exprs += [one.vertex.high for one in edges.values()]
        exprs += [
            x
            for x in self.facts.relations
            if _has(x, "sum") or (x.symbol == "==" and _has(x, "len"))
        ]
        names = {name for expr in exprs for name in names_in(expr)}
        listed = {
            x.name
            for x in self.slots
            if x.part.form is Form.LISTED and x.field == x.part.width.plus - 1
        }
        return {x.name for x in self.slots if x.is_single and x.name in names} | listed | {CASES}

    def _more_sizes(self) -> None:
        """What a size is at least, and what bounds a list's values, stays small in a small input."""
        for slot in reversed(self.order):
            found = self.ranges[unknown(slot)]
            is_size = slot.is_text or slot.name in self.sizes
            for bound in found.lows if is_size else [] if slot.is_single else found.highs:
                for one in self.solver.numbers(bound):
                    is_single = one in self.facts.slots and self.facts.slots[str(one)].is_single
                    if is_single and (is_size or self.solver.spans[one][1] <= LARGEST_SIZE):
                        self.sizes.add(str(one))

    def _strays(self, expr: Expr) -> bool:
        """Whether it names what is not drawn from a range."""
        if expr in self.solver.spans or not isinstance(expr, Op):
            return isinstance(expr, str) and expr not in self.solver.spans
        return any(map(self._strays, expr.operands))

    def _times(self, slot: Slot) -> list[Expr]:
        """How often it comes in one test case."""
        times = [self.layout.count(count) for count in slot.counts]
        if slot.is_spread and slot.part.form is Form.LISTED:
            times.append(self.layout.in_part(slot.index)[-2].name)
        return times

    def _shared(self, relation: Op) -> Op:
        """A bound on a sum is shared out evenly among the things that are added up."""
        match relation:
            case Op("<=" | "<" as symbol, (Op("sum", (term,)), total)) if not _has(total, "sum"):
                slots = [self.facts.slots[name] for name in names_in(term)]
                times = max(map(self._times, slots), key=len, default=[])
                if isinstance(total, int):
                    names = (name for name, value in self.totals.items() if value == total)
                    total = next(names, "") or self._total(SUM, total, "that is stated for a sum")
                    times += [CASES] * self.has_cases
                return op(symbol, _product([term, *times]), total)
            case Op("<=", (int(low), Op("sum", (term,)))):
                return op("<=", min(1, low) if low <= 1 else low, term)
        if _has(relation, "sum"):
            raise Unread
        return relation

    def _total(self, wish: str, value: int, remark: str) -> str:
        name = self.known.constant(wish, value, remark)
        self.totals[name] = value
        return name

    def _structure(self) -> Iterator[Op]:
        yield from [op("<=", 1, CASES)] * self.has_cases
        for slot in self.layout.slots:
            for count in slot.counts:
                yield op("<=", 0, self.layout.count(count))
            if slot.counts:
                index = op("index", slot.index)
                yield from (op("<=", 0, index), op("<", index, op("max", 1, self._times(slot)[0])))
            if marks := self.facts.marks.get(slot):
                yield op("<=", len(marks), _product([unknown(slot), *self._times(slot)]))

    def _complete(self, slot: Slot) -> None:
        """Guess the bounds that are not stated. A count or a length may always start at 1."""
        solver, one, seen = self.solver, unknown(slot), self.layout.seen(slot)
        seen = [len(str(word)) for word in seen] if slot.is_text else seen
        is_size, (low, high) = slot.is_text or slot.name in self.sizes, solver.spans[one]
        has_low = any(
            x.symbol != "!=" and one in solver.numbers(x.operands[1]) for x in self.facts.relations
        )
        if is_size and low < 1 and not has_low:
            solver.add(op("<=", min([1, *seen]), one))
        if math.inf not in (-solver.spans[one][0], high):
            return
        self.guessed.add(slot)
        scratch = Evidence(self.layout.reading, is_bold=False)
        sizes = {
            x.name: self.layout.seen(x)
            for x in self.slots
            if x.is_single and x.name in self.sizes - {CASES} and not x.is_text
        }
        column = [] if is_size else [(r, slot.values(x)) for r, x in enumerate(self.facts.records)]
        guess = position(scratch, column, sizes) or number(scratch, "x", seen or [1])
        guess = scratch.size("x", seen or [1]) if is_size else guess
        constants = bounds_of(scratch.constants)
        ends = [
            constants.get(str(x), x)
            for x in (
                getattr(guess, "low", min(seen or [1])),
                getattr(guess, "high", max(seen or [1])),
            )
        ]
        if solver.spans[one][0] == -math.inf:
            solver.add(op("<=", min(ends[0], high) if isinstance(ends[0], int) else ends[0], one))
        if high == math.inf:
            solver.add(op("<=", one, ends[1]))
        row = [
            x
            for x in self.slots
            if x.index == slot.index and x.verb == slot.verb and x in self.guessed
        ]
        for a, b in pairwise(row[-2:]):  # as the ends of a range are
            relation = op("<=", a.name, b.name)
            if not (a.is_text or b.is_text) and len(seen) > 2 and self.facts.holds(relation):
                solver.add(relation)

    def _room(self, ranges: dict[Expr, Range]) -> Iterator[Op]:
        """Distinct items need enough values to be drawn from."""
        for index, rules in self.facts.rules.items():
            slots = self.layout.in_part(index)
            for key in (self.facts.keys[index] or [(len(slots) - 1,)]) * (Rule.DISTINCT in rules):
                rooms = [self._variety(slots[field], ranges) for field in key]
                is_tied = any(
                    x in key_names
                    for key_names in [{slots[f].name for f in key}]
                    for f in key
                    for b in self._ends(slots[f], ranges)
                    for x in names_in(b)
                )
                room = _product(rooms)
                room = op("/", op("*", rooms[0], plus(rooms[0], 1)), 2) if is_tied else room
                if self._times(slots[-1]) and not any(
                    isinstance(x, str)
                    and x in self.facts.slots
                    and not self.facts.slots[x].is_single
                    for x in names_in(room)
                ):
                    yield op("<=", self._times(slots[-1])[-1], room)

    def _ends(self, slot: Slot, ranges: dict[Expr, Range]) -> list[Expr]:
        found = ranges.get(unknown(slot))
        return [*found.lows, *found.highs, *found.conditions] if found else []

    def _variety(self, slot: Slot, ranges: dict[Expr, Range]) -> Expr:
        words = len(set(self.facts.words.get(slot, ())))
        if slot not in self.slots:
            return words or len(set(self.layout.seen(slot)))
        found, (least, greatest) = ranges[unknown(slot)], self.solver.spans[unknown(slot)]
        if slot.is_text:
            exponent = op("min", 20, found.highs[0] if found.highs else greatest)
            return op("**", words or 2, exponent)
        low = reduce(lambda a, b: op("max", a, b), found.lows or [least])
        high = reduce(lambda a, b: op("min", a, b), found.highs or [greatest])
        return (
            plus(op("-", high, low), 1)
            if not isinstance(low, int)
            else plus(high, 1 - low)
            if not isinstance(high, int)
            else high - low + 1
        )

    def _within_budget(self, slot: Slot) -> None:
        factors = [unknown(slot)] * (slot.is_text and slot in self.slots) + self._times(slot)
        cells = _product([*factors, *[CASES] * self.has_cases])
        is_shared = self.has_cases and any(_has(one, "sum") for one in self.facts.relations)
        most = MOST_CELLS_IN_CASES if self.has_cases and not is_shared else MOST_CELLS
        if factors and self.solver.span(cells)[1] > most and not self._is_bounded(factors, most):
            name = next((x for x in self.totals if x.startswith(CELLS)), "")
            name = name or self._total(
                CELLS, most, "the most values that the kit makes of one kind"
            )
            self.solver.spans[name] = (self.totals[name],) * 2
            self.solver.add(op("<=", cells, name))

    def _is_bounded(self, factors: list[Expr], most: int) -> bool:
        """By a stated bound on the very same product."""
        wanted = {x for one in factors for x in self.solver.numbers(one)} | {
            CASES
        } & self.solver.rank.keys()
        for weights in self.solver.sums:
            terms = [x for x in weights if self.solver.numbers(x)]
            rest = sum(self.solver.span(x)[0] * w for x, w in weights.items() if x not in terms)
            if (
                len(terms) == 1
                and weights[terms[0]] > 0
                and self.solver.numbers(terms[0]) == wanted
                and -rest <= most
                and len(wanted) > 1
            ):
                return True
        return False


def _has(expr: Expr, symbol: str) -> bool:
    return isinstance(expr, Op) and (
        expr.symbol == symbol or any(_has(x, symbol) for x in expr.operands)
    )


def _product(factors: list[Expr]) -> Expr:
    return reduce(lambda a, b: op("*", a, b), factors) if factors else 1

"""A Spec from the facts of a statement. Where they say nothing, the samples' guess stands in."""

from dataclasses import replace

from submitkit.draft.evidence import CELLS, SUM, TOTALS, Evidence
from submitkit.draft.guess_values import letters
from submitkit.draft.shape import Count, Form, Part
from submitkit.draft.spec import (
    CASES,
    DRAWN,
    INDEX,
    Choice,
    Commands,
    Domain,
    Edges,
    Expr,
    Fixed,
    Grid,
    List,
    Row,
    Rule,
    Size,
    Spec,
    Value,
    Whole,
    Word,
    bounds_of,
    names_in,
    op,
    plus,
    replaced,
    uses,
)
from submitkit.statement.bounds import Bounds
from submitkit.statement.claims import Unread, require
from submitkit.statement.facts import Facts
from submitkit.statement.graphs import find_graph
from submitkit.statement.leaves import ready_domain
from submitkit.statement.slots import Slot


class Builder:
    def __init__(self, facts: Facts, known: Evidence, is_about_graphs: bool, is_wary: bool) -> None:
        self.facts, self.layout, self.known = facts, facts.layout, known
        self.edges: dict[int, Edges] = {}
        for index in self.layout.pairs():  # those that follow a graph are likelier queries on it
            is_likely = is_about_graphs and not self.edges and not facts.graphs
            if edges := find_graph(facts, index, is_likely, is_wary):
                self.edges[index] = edges
        ends = [slot for index in self.edges for slot in self.layout.in_part(index)[:2]]
        slots = [slot for slot in self.layout.slots if slot not in ends]
        self.ready = {slot: one for slot in slots if (one := ready_domain(facts, known, slot))}
        ranged = [slot for slot in slots if slot not in self.ready]
        self.bounds = Bounds(facts, ranged, [*self.edges.values()], known)
        self.tables: dict[int, str] = {}  # their names, by part

    def _range(
        self, one: Expr, name: str, slot: Slot | None = None
    ) -> tuple[Expr, Expr, tuple[Expr, ...]]:
        least, greatest, lows, highs, conditions = self.bounds.ranges[one]
        if least is not None and least == greatest and not lows + highs:
            return least, least, ()
        if lows == highs and len(lows) == 1:  # the elimination has seen to its other bounds
            least = greatest = None
        names = self.known.ends(name, least, greatest)
        lows, highs = (
            names[:1] * (least is not None) + lows,
            names[-1:] * (greatest is not None) + highs,
        )
        by: dict[Expr, Expr] = {one: DRAWN}
        if slot and not slot.is_single:
            by[op("index", slot.index)] = INDEX
            by |= self._earlier_items(slot, [*lows, *highs, *conditions])
        low, high = (
            replaced(op(s, *x) if x[1:] else x[0], by) for s, x in (("max", lows), ("min", highs))
        )
        return low, high, tuple(replaced(x, by) for x in conditions)

    def _earlier_items(self, slot: Slot, exprs: list[Expr]) -> dict[Expr, Expr]:
        """Those of other lists that it is bounded by, item for item."""
        by: dict[Expr, Expr] = {}
        for name in names_in(op("tuple", *exprs)):
            other = self.facts.slots.get(name)
            if other and not other.is_single and other.index != slot.index:
                if other.counts != slot.counts or other.counts[1:] or other.verb is not None:
                    raise Unread
                item = op("at", self.tables[other.index], INDEX)
                by[name] = item if other.is_list else op("at", item, other.field)
            elif other and not other.is_single and other.verb != slot.verb:
                raise Unread
        return by

    def _leaf(self, slot: Slot) -> Domain:
        if slot in self.ready:
            return self.ready[slot]
        name = f"{slot.name}_len" if slot.is_text else slot.name
        low, high, conditions = self._range(slot.unknown, name, slot)
        if not self.bounds.is_size(slot):
            return Whole(low, high, conditions=conditions)
        size = Size(low, high, conditions=conditions)
        if not slot.is_text:
            return size
        marks, words = self.facts.unique[slot], self.facts.words[slot]
        if self.facts.is_covered(slot):
            alphabet = "".join(dict.fromkeys(x for x in words if len(x) == 1 and x not in marks))
            letter = Choice(self.known.constant(f"{slot.name}_letters", alphabet))
        else:
            self.layout.doubted.add(slot)
            text = "".join(x for x in "".join(map(str, self.layout.seen(slot))) if x not in marks)
            letter = letters(self.known, f"{slot.name}_letters", text)
        length = low if low == high and not conditions else size
        is_unrepeated, own = (
            slot in self.facts.unrepeated,
            self._marks(slot) if slot.is_single else "",
        )
        require(not (is_unrepeated and own))
        return Word(letter, length, own, is_unrepeated)

    def _marks(self, slot: Slot) -> str:
        marks = tuple(dict.fromkeys(self.facts.marks[slot]))
        return self.known.constant(f"{slot.name}_marks", marks) if marks else ""

    def _row(self, slots: list[Slot]) -> Row:
        return Row(tuple(Value(slot.name, self._leaf(slot)) for slot in slots))

    def _length(self, name: str, lengths: list[int], slots: list[Slot]) -> Size:
        """One that the input does not give."""
        self.layout.doubted.update(slots)
        return self.known.size(f"{name}_len", lengths or [1])

    def _table(self, index: int, part: Part) -> Domain:
        slots, facts, name = self.layout.in_part(index), self.facts, self.tables[index]
        if index in self.edges:
            return replace(self.edges[index], more=self._row(slots[2:]))
        rules = tuple(rule for rule in Rule if rule in facts.rules[index])
        line = self._line(index, part, rules)
        # While a sorted or distinct item is drawn, its place is not known.
        require(not ({*rules} - {Rule.PARENTS} and INDEX in uses(line)))
        if part.rows is None:
            return line
        if isinstance(part.rows, Count):
            length: Expr | Size = self.layout.count(part.rows)
        else:
            length = self._length(name, [len(record[index]) for record in facts.records], slots)
        if slots and (marks := self._marks(slots[0])):
            if (
                not isinstance(line, Word)
                or isinstance(line.length, Size)
                or isinstance(length, Size)
            ):
                raise Unread
            return Grid(line.letter, length, line.length, is_text=True, marks=marks)
        own = rules if part.form is Form.FIELDS else ()
        keys = tuple(dict.fromkeys(facts.keys[index]))
        return List(line, length, own, keys, total_in=self._total(slots[0]) if slots else None)

    def _total(self, slot: Slot) -> Whole | None:
        if (total := op("sum", slot.name)) not in self.bounds.ranges:
            return None
        low, high, conditions = self._range(total, f"{slot.name}_sum")
        return Whole(low, high, conditions=conditions)

    def _line(self, index: int, part: Part, rules: tuple[Rule, ...]) -> Domain:
        slots = self.layout.in_part(index)
        lines = [line for record in self.facts.records for line in record[index]]
        if part.form is Form.COMMANDS:
            verbs = sorted({line[0] for line in lines}, key=str)
            rows = (self._row([slot for slot in slots if slot.verb == verb]) for verb in verbs)
            return Commands(tuple(zip(verbs, rows)))
        if part.form is Form.FIELDS:
            is_bare = part.is_column and self.known.is_text
            return self._leaf(slots[0]) if is_bare else self._row(slots)
        lead, item = self._row(slots[:-1]).fields, self._leaf(slots[-1])
        match part.form:
            case Form.LISTED:
                return Row((*lead, Value("", List(item, lead[-1].name, rules))))
            case Form.ROW:
                width = self.layout.count(part.width)
                return List(item, width, rules, total_in=self._total(slots[0]))
            case Form.TRIANGLE:
                return List(item, plus(INDEX, 1), rules)
        items = List(item, self._length(slots[0].name, [*map(len, lines)], slots), rules)
        ending = Value("", Fixed(part.width.plus))
        return Row((Value("", items), ending)) if part.form is Form.ENDED else items

    def _table_name(self, index: int) -> str:
        slots = self.layout.in_part(index)
        if len(slots) == 1 and (slots[0].is_list or slots[0].is_spread):
            return slots[0].name
        usual = "edges" if index in self.edges else "rows"
        return self.known.name((self.layout.reading.arguments or {}).get(index, usual).lower())

    def spec(self, unread: list[str]) -> Spec:
        layout, (shape, _, _, arguments) = self.layout, self.layout.reading
        cases = Size(*self._range(CASES, CASES)[:2]) if shape.cases else None
        singles = [x for x in [*self.bounds.order, *self.ready] if x.is_single and x.name != CASES]
        values = [Value(slot.name, self._leaf(slot)) for slot in singles]
        parts: list[tuple[str, ...]] = []
        for index, part in enumerate(shape.parts):
            if part.is_scalars:
                parts.append(tuple(slot.name for slot in layout.in_part(index)))
            else:
                name = self.tables[index] = self._table_name(index)
                values.append(Value(name, self._table(index, part)))
                parts.append((name,))
        guessed = [slot.name for slot in layout.slots if slot in layout.doubted]
        guessed += [CASES] if cases and not isinstance(shape.cases, Count) else []
        constants = sorted(self.known.constants, key=lambda x: x.names[0].startswith((SUM, CELLS)))
        constants += [one for one in TOTALS if one.names[0] not in bounds_of(constants)]
        passed = None if arguments is None else tuple(parts[index][0] for index in arguments)
        spec = Spec(tuple(constants), tuple(values), shape, tuple(parts), cases, passed)
        return spec._replace(is_stated=True, guessed=tuple(guessed), unread=tuple(unread))

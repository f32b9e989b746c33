"""A Spec from the facts of a statement. Where they say nothing, the samples' guess stands in."""

import re
from dataclasses import replace
from functools import reduce

from submitkit.draft.evidence import CELLS, SUM, TOTALS, Column, Evidence
from submitkit.draft.guess_values import letters, tied_length, value
from submitkit.draft.shape import Count, Form, Part
from submitkit.draft.spec import (
    CASES,
    DRAWN,
    INDEX,
    Chain,
    Choice,
    Commands,
    Constant,
    Domain,
    Edges,
    Expr,
    Fixed,
    Grid,
    List,
    Op,
    Pattern,
    Real,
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
from submitkit.statement.bounds import Bounds, unknown
from submitkit.statement.facts import Facts
from submitkit.statement.formula import Unread
from submitkit.statement.graphs import find_graph
from submitkit.statement.slots import Slot

DECIMAL = re.compile(r"-?\d{1,15}(?:\.(\d{1,9}))?")
MOST_GAPS = 8  # between the numbers of a list of allowed ones


class Builder:
    def __init__(self, facts: Facts, known: Evidence, is_about_graphs: bool, is_wary: bool) -> None:
        self.facts, self.layout, self.known = facts, facts.layout, known
        self.guessed: set[Slot] = set()
        found = {
            index: find_graph(facts, index, is_about_graphs, is_wary)
            for index in self.layout.pairs()
        }
        self.edges = {index: edges for index, edges in found.items() if edges}
        ends = [slot for index in self.edges for slot in self.layout.in_part(index)[:2]]
        slots = [slot for slot in self.layout.slots if slot not in ends]
        self.ready = {slot: one for slot in slots if (one := self._without_range(slot))}
        self.bounds = Bounds(facts, [x for x in slots if x not in self.ready], self.edges, known)
        self.tables: dict[int, str] = {}

    def column(self, slot: Slot) -> Column:
        return [(r, slot.values(record)) for r, record in enumerate(self.facts.records)]

    def _without_range(self, slot: Slot) -> Domain | None:
        """A domain that is no range of whole numbers or of lengths, if it has one."""
        facts, known, seen = self.facts, self.known, self.layout.seen(slot)
        own = [one for one in facts.relations if slot.name in names_in(one)]
        words = list(dict.fromkeys(facts.words[slot])) if facts.is_covered(slot) else []
        if Rule.PARENTS in facts.rules[slot.index]:
            facts.relations = [one for one in facts.relations if one not in own]
            return Whole(1, self.layout.count(slot.counts[0]))
        if {*map(type, seen)} == {bool}:
            return Choice(known.constant(f"{slot.name}_values", (False, True)))
        if not slot.is_text and any(type(one) is not int for one in seen):
            return self._decimal(slot, own)
        if not slot.is_text:
            numbers = [int(one) for one in words if re.fullmatch(r"-?\d{1,18}", one)]
            if numbers:
                low, high = min(numbers), max(numbers)
                if high - low - len(numbers) >= MOST_GAPS:
                    facts.relations = [one for one in facts.relations if one not in own]
                    return Choice(known.constant(f"{slot.name}_values", tuple(numbers)))
                facts.relations += [op("<=", low, slot.name), op("<=", slot.name, high)]
                facts.relations += [
                    op("!=", slot.name, x) for x in range(low, high) if x not in numbers
                ]
            return None
        if words and set(map(str, seen)) <= set(words) and not (own and max(map(len, words)) == 1):
            facts.relations = [one for one in facts.relations if one not in own]
            is_letter = max(map(len, words)) == 1
            return Choice(
                known.constant(f"{slot.name}_values", "".join(words) if is_letter else tuple(words))
            )
        if not any(unknown(slot) in one.operands and one.symbol == "==" for one in own):
            tied = tied_length(known, self.column(slot))
            if tied and not any(unknown(slot) == one.operands[0] for one in own):
                facts.relations.append(op("==", unknown(slot), tied))
                self.guessed |= {slot} if len(facts.records) < 2 else set()
                return None
        others = [x for x in own if len({*names_in(x)}) > 1 and x.symbol != "=="]
        if not (words or others):
            guess = value(Evidence(self.layout.reading, False), "x", self.column(slot), {})
            if not own or isinstance(guess, Pattern | Chain):
                facts.relations = [one for one in facts.relations if one not in own]
                self.guessed.add(slot)
                return value(known, slot.name, self.column(slot), {})
        return None

    def _decimal(self, slot: Slot, own: list[Op]) -> Domain:
        self.facts.relations = [one for one in self.facts.relations if one not in own]
        found = [DECIMAL.fullmatch(str(one)) for one in self.layout.seen(slot)]
        places = max(len(one[1] or "") if one else 0 for one in found)
        lows, highs = [], []
        for symbol, (left, right) in own:
            step = 10**-places * (symbol == "<")
            lows += [left + step] if isinstance(left, int) and right == slot.name else []
            highs += [right - step] if isinstance(right, int) and left == slot.name else []
        is_stated = all(found) and places and lows and highs
        self.guessed |= set() if is_stated and len(lows + highs) == len(own) else {slot}
        if not is_stated:
            return value(self.known, slot.name, self.column(slot), {})
        ends = self._constants(slot.name, round(max(lows), places), round(min(highs), places))
        return Real(*ends, places)

    def _constants(self, name: str, least: float | None, greatest: float | None) -> list[str]:
        ends = {end: x for end, x in (("MIN", least), ("MAX", greatest)) if x is not None}
        names = [self.known.name(f"{name.upper()}_{end}") for end in ends]
        self.known.constants += [Constant(tuple(names), tuple(ends.values()))] * bool(names)
        return names

    def _range(
        self, one: Expr, name: str, slot: Slot | None = None
    ) -> tuple[Expr, Expr, tuple[Expr, ...]]:
        least, greatest, lows, highs, conditions = self.bounds.ranges[one]
        if least is not None and least == greatest and not lows + highs:
            return least, least, ()
        if lows == highs and len(lows) == 1:  # the elimination has seen to its other bounds
            least = greatest = None
        names = self._constants(name, least, greatest)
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

    def leaf(self, slot: Slot) -> Domain:
        if slot in self.ready:
            return self.ready[slot]
        name = f"{slot.name}_len" if slot.is_text else slot.name
        low, high, conditions = self._range(unknown(slot), name, slot)
        if not (slot.is_text or slot.name in self.bounds.sizes):
            return Whole(low, high, conditions=conditions)
        size = Size(low, high, conditions=conditions)
        if not slot.is_text:
            return size
        marks, words = self.facts.marks[slot], self.facts.words[slot]
        if self.facts.is_covered(slot):
            alphabet = "".join(dict.fromkeys(x for x in words if len(x) == 1 and x not in marks))
            letter = Choice(self.known.constant(f"{slot.name}_letters", alphabet))
        else:
            self.guessed.add(slot)
            text = "".join(x for x in "".join(map(str, self.layout.seen(slot))) if x not in marks)
            letter = letters(self.known, f"{slot.name}_letters", text)
        return Word(letter, low if low == high and not conditions else size)

    def _row(self, slots: list[Slot]) -> Row:
        return Row(tuple(Value(slot.name, self.leaf(slot)) for slot in slots))

    def _length(self, name: str, lengths: list[int], slots: list[Slot]) -> Size:
        """One that the input does not give."""
        self.guessed.update(slots)
        return replace(self.known.size(f"{name}_len", lengths or [1]), total="")

    def table(self, index: int, part: Part) -> Domain:
        slots, facts, name = self.layout.in_part(index), self.facts, self.tables[index]
        if index in self.edges:
            return replace(self.edges[index], more=self._row(slots[2:]))
        rules = tuple(rule for rule in Rule if rule in facts.rules[index])
        lines = [line for record in facts.records for line in record[index]]
        line: Domain
        if part.form is Form.COMMANDS:
            verbs = sorted({one[0] for one in lines}, key=str)
            line = Commands(tuple((x, self._row([s for s in slots if s.verb == x])) for x in verbs))
        elif part.form is Form.FIELDS:
            line = (
                self.leaf(slots[0]) if part.is_column and self.known.is_text else self._row(slots)
            )
        else:
            line, rules = self._spread(part, slots, rules, [*map(len, lines)]), ()
        if part.rows is None:
            if isinstance(line, List) and {*line.rules} - {Rule.PARENTS} and INDEX in uses(line):
                raise Unread
            return line
        heights = [len(record[index]) for record in facts.records]
        length = (
            self.layout.count(part.rows)
            if isinstance(part.rows, Count)
            else self._length(name, heights, slots)
        )
        if marks := facts.marks[slots[0]] if slots else []:
            if (
                not isinstance(line, Word)
                or isinstance(line.length, Size)
                or isinstance(length, Size)
            ):
                raise Unread
            constant = self.known.constant(f"{name}_marks", tuple(dict.fromkeys(marks)))
            return Grid(line.letter, length, line.length, is_text=True, marks=constant)
        if rules and Rule.PARENTS not in rules and INDEX in uses(line):
            raise Unread  # an item's place is not known while it is drawn
        return List(line, length, rules, tuple(dict.fromkeys(facts.keys[index])))

    def _spread(
        self, part: Part, slots: list[Slot], rules: tuple[Rule, ...], widths: list[int]
    ) -> Domain:
        """A line that ends in a list."""
        lead, item = self._row(slots[:-1]).fields, self.leaf(slots[-1])
        if part.form is Form.LISTED:
            return Row((*lead, Value("", List(item, lead[-1].name, rules))))
        if part.form in (Form.ROW, Form.TRIANGLE):
            is_row = part.form is Form.ROW
            return List(item, self.layout.count(part.width) if is_row else plus(INDEX, 1), rules)
        items = List(item, self._length(slots[0].name, widths, slots), rules)
        ending = Value("", Fixed(part.width.plus))
        return Row((Value("", items), ending)) if part.form is Form.ENDED else items

    def spec(self, unread: list[str]) -> Spec:
        layout, known, reading = self.layout, self.known, self.layout.reading
        cases = Size(*self._range(CASES, CASES)[:2]) if reading.shape.cases else None
        singles = [x for x in self.bounds.order if x.is_single] + [
            x for x in self.ready if x.is_single
        ]
        values = [Value(slot.name, self.leaf(slot)) for slot in singles if slot.name != CASES]
        parts: list[tuple[str, ...]] = []
        for index, part in enumerate(reading.shape.parts):
            slots = layout.in_part(index)
            if not part.is_scalars:
                is_own = (
                    len(slots) == 1
                    and slots[0].verb is None
                    and (slots[0].is_list or slots[0].is_spread)
                )
                wish = (reading.arguments or {}).get(
                    index, "edges" if index in self.edges else "rows"
                )
                self.tables[index] = slots[0].name if is_own else known.name(wish.lower())
                values.append(Value(self.tables[index], self.table(index, part)))
            parts.append(tuple(x.name for x in slots) if part.is_scalars else (self.tables[index],))
        arguments = (
            None if reading.arguments is None else tuple(parts[i][0] for i in reading.arguments)
        )
        guessed = [
            x.name for x in layout.slots if x in self.guessed | self.bounds.guessed | layout.doubted
        ]
        guessed += [CASES] if cases and not isinstance(reading.shape.cases, Count) else []
        constants = sorted(known.constants, key=lambda one: one.names[0].startswith((SUM, CELLS)))
        constants += [one for one in TOTALS if one.names[0] not in bounds_of(constants)]
        spec = Spec(tuple(constants), tuple(values), reading.shape, tuple(parts), cases, arguments)
        return spec._replace(is_stated=True, guessed=tuple(guessed), unread=tuple(unread))

"""The places of a shape that hold one kind of value each, and the statement's names for them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from submitkit.draft.evidence import Column
from submitkit.draft.shape import Count, Form, Part, Reading, Record, Token, Variable
from submitkit.draft.spec import Expr, Op, names_in, op, plus
from submitkit.statement.claims import ALL, stem
from submitkit.statement.ranges import product_of

HEAD = -1  # the part of the slot that counts the test cases


@dataclass(eq=False)
class Slot:
    index: int  # of its part
    part: Part
    field: int = 0
    is_spread: bool = False  # it takes the rest of the line
    verb: Token | None = None  # of the commands that have it
    label: str = ""  # as the statement names it: "N", "A" for A_i, "x_1"
    alias: str = ""  # a second name, as a function's rows [a, b] have
    first: int = 1  # the subscript of its first item
    name: str = ""  # in the checker
    is_text: bool = False

    @property
    def is_single(self) -> bool:
        return self.part.is_scalars

    @property
    def is_list(self) -> bool:
        """The only one of its part, with one value for each item."""
        return self.part.is_column or (self.part.form is Form.ROW and self.part.rows is None)

    @property
    def unknown(self) -> Expr:
        """The number that is drawn for it."""
        return op("len", self.name) if self.is_text else self.name

    @property
    def variable(self) -> Variable:
        return Variable(self.index, self.field)

    @property
    def counts(self) -> list[Count]:
        """Its height and its width, where the input gives them."""
        sides = self.part.rows, self.part.width if self.part.form is Form.ROW else None
        return [side for side in sides if isinstance(side, Count)]

    def lists(self, record: Record) -> list[list[Any]]:
        """One list; or one for each line, if it is spread."""
        lines = [x for x in record[self.index] if self.verb is None or x[0] == self.verb]
        end = -1 if self.part.form is Form.ENDED else None
        if self.is_spread:
            return [list(line[self.field : end]) for line in lines]
        return [[line[self.field] for line in lines]]

    def values(self, record: Record) -> list[Any]:
        return [value for one in self.lists(record) for value in one]


@dataclass
class Layout:
    reading: Reading
    slots: list[Slot]
    lengths: dict[Slot, Expr] = field(default_factory=dict)  # of words, where the layout shows it
    subscripts: set[str] = field(default_factory=set)  # the letters that the statement uses so
    doubted: set[Slot] = field(default_factory=set)  # not all of their domain is stated for sure

    @classmethod
    def of(cls, reading: Reading) -> "Layout":
        return cls(reading, list(_slots(reading)))

    def seen(self, slot: Slot) -> list[Any]:
        """All its values in the samples."""
        if slot.index == HEAD:
            return list(self.reading.case_counts)
        return [value for record in self.reading.records for value in slot.values(record)]

    def column(self, slot: Slot) -> Column:
        return [(r, slot.values(record)) for r, record in enumerate(self.reading.records)]

    def times(self, slot: Slot) -> list[Expr]:
        """The factors of how often it comes in one test case."""
        times = [self.count(count) for count in slot.counts]
        is_listed = slot.is_spread and slot.part.form is Form.LISTED
        return [*times, self.in_part(slot.index)[-2].name] if is_listed else times

    def at(self, variable: Variable) -> Slot:
        return next(slot for slot in self.slots if slot.variable == variable)

    def in_part(self, index: int) -> list[Slot]:
        return [slot for slot in self.slots if slot.index == index]

    def pairs(self) -> list[int]:
        """The parts whose lines start with two whole numbers, as edges do."""
        return [
            slot.index
            for slot in self.slots
            if (slot.part.form, slot.field) == (Form.FIELDS, 1)
            and isinstance(slot.part.rows, Count)
            and all(type(x) is int for one in self.in_part(slot.index)[:2] for x in self.seen(one))
        ]

    def count(self, count: Count) -> Expr:
        factors: list[Expr] = [count.times] * (count.times > 1)
        factors += [self.at(variable).name for variable in count.variables]
        if not factors:
            return count.plus
        return plus(product_of(factors), count.plus)

    def key(self, slot: Slot) -> str:
        """A name that finds it, whether the statement gives it one or not."""
        return f"@{self.slots.index(slot)}"

    def find(self, name: str) -> list[Slot]:
        """The slots that a statement may mean by it."""
        if name == ALL or name.startswith("@"):
            return [x for x in self.slots if name == self.key(x) or (name == ALL and not x.is_text)]
        if self.reading.arguments and not any(stem(name) in (x.label, x.alias) for x in self.slots):
            name = name.lower() if len(name) == 1 else name  # N for the parameter n
        field = f"{stem(name)}_{name.rpartition(',')[2]}"  # A_{i,1} is a field's name
        kin = [x for x in self.slots if stem(name) in (stem(x.label), stem(x.alias))]
        exact = [x for x in kin if {name, field} & {x.label, x.alias}]
        items = [x for x in kin if "_" in name and not x.is_single]
        return exact or items or kin

    def find_all(self, term: Expr) -> list[Slot]:
        return [slot for name in names_in(term) for slot in self.find(name)]

    def lengths_of(self, slot: Slot, is_item: bool) -> list[Expr]:
        """What the length of it, or of an item of it, may mean; the likeliest first."""
        sides = [self.count(count) for count in slot.counts]
        if slot.part.form is Form.FIELDS and len(self.in_part(slot.index)) > 1 and sides:
            sides.append(slot.part.width.plus)
        word: list[Expr] = [op("len", slot.name)] if slot.is_text else []
        if self.reading.arguments is None:
            return word or sides[-1:]
        return (sides + word)[is_item:]

    def meanings(self, leaf: Expr, beside: list[Expr]) -> list[Expr] | None:
        """Of a name, or of its len or abs, in the checker's names. None for a bare subscript."""
        [name] = names_in(leaf)
        slots, symbol = self.find(name), leaf.symbol if isinstance(leaf, Op) else ""
        if slots and symbol == "len":
            is_item = leaf not in (op("len", stem(name)), op("len", slots[0].label))
            return [*dict.fromkeys(x for one in slots for x in self.lengths_of(one, is_item)[:1])]
        if slots and symbol == "abs":
            return [op("len" if slot.is_text else "abs", slot.name) for slot in slots]
        if slots:
            return [slot.name for slot in slots if not slot.is_text]
        for other in (x for one in beside for x in names_in(one) if x == f"{stem(x)}_{name}"):
            for slot in self.find(other):  # the i of P_i < i
                is_numbered = not slot.is_single and (slot.is_list or not slot.is_spread)
                return [plus(op("index", slot.index), slot.first)] * is_numbered
        if name in self.subscripts:
            return None
        factors = [self.find(letter) for letter in name]  # HW
        if not symbol and name[1:] and all(len(x) == 1 and x[0].is_single for x in factors):
            return [product_of([x[0].name for x in factors])]
        return []


def _slots(reading: Reading) -> Iterator[Slot]:
    if isinstance(reading.shape.cases, Count):
        yield Slot(HEAD, Part(Form.FIELDS, Count(plus=1)))
    for index, part in enumerate(reading.shape.parts):
        if part.form is Form.COMMANDS:
            widths = {x[0]: len(x) for record in reading.records for x in record[index]}
            for verb in sorted(widths, key=str):
                yield from (Slot(index, part, i, verb=verb) for i in range(1, widths[verb]))
            continue
        lead = part.width.plus if part.form in (Form.FIELDS, Form.LISTED) else 0
        yield from (Slot(index, part, i) for i in range(lead))
        if part.form is not Form.FIELDS:
            yield Slot(index, part, lead, is_spread=True)

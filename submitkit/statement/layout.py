"""A reading of the samples whose fields have the statement's names."""

from dataclasses import dataclass, field

from submitkit.draft.expr import Expr, Op, names_in, op, plus, product_of
from submitkit.draft.reading import Reading, Slot
from submitkit.draft.spec import Claim
from submitkit.statement.claims import ALL, CASES, stem


@dataclass(frozen=True)
class Layout:
    reading: Reading
    unsure: tuple[Claim, ...] = ()  # These mark the fields that a name may not stand for after all.
    lengths: dict[str, Expr] = field(default_factory=dict)  # the word lengths that a format shows
    subscripts: frozenset[str] = frozenset()  # the letters that the statement uses as subscripts

    @property
    def slots(self) -> list[Slot]:
        """The slots that the input holds, without the hidden counts."""
        return [slot for slot in self.reading.slots if not slot.is_hidden]

    def is_row(self, slot: Slot) -> bool:
        """Check whether a slot's line has a fixed number of fields."""
        return slot.command is None and not any(
            x.repeats_inline for x in self.reading.on_line(slot.line)
        )

    def is_grid(self, slot: Slot) -> bool:
        """Check whether a slot is all the cells of a grid, or its rows as words."""
        if slot.is_text and slot.is_list:
            return not slot.repeats_inline or self.reading.arguments is not None
        return slot.is_alone and len(self.reading.counts(slot)) == 2

    def find(self, name: str) -> list[Slot]:
        """Return the slots that a statement may mean by a name."""
        if name in self.reading.by_name:
            return [self.reading.by_name[name]]
        if name == CASES:
            return [*filter(None, [self.reading.cases_slot])]
        if name == ALL:
            return [slot for slot in self.slots if not slot.is_text]
        if self.reading.arguments and not any(stem(name) in (x.label, x.alias) for x in self.slots):
            name = name.lower() if len(name) == 1 else name  # N for the parameter n
        field = f"{stem(name)}_{name.rpartition(',')[2]}"  # A_{i,1} is a field's name.
        same_stem = [x for x in self.slots if stem(name) in (stem(x.label), stem(x.alias))]
        exact = [x for x in same_stem if {name, field} & {x.label, x.alias}]
        items = [x for x in same_stem if "_" in name and not x.is_scalar]
        return exact or items or same_stem

    def find_all(self, *terms: Expr) -> list[Slot]:
        return [*dict.fromkeys(slot for name in names_in(*terms) for slot in self.find(name))]

    def lengths_of(self, slot: Slot, is_item: bool) -> list[Expr]:
        """Return what the length of a slot, or of its item, may mean, the likeliest first."""
        is_called, row = self.reading.arguments is not None, self.reading.on_line(slot.line)
        sides = slot.loop_counts if is_called else self.reading.counts(slot)
        if (self.is_row(slot) or sides == [1]) and row[1:] and sides:
            sides = [len(row)] if sides == [1] and is_called else [*sides, len(row)]
        word = [slot.drawn] if slot.is_text else []
        if not is_called:
            return word or sides[-1:]
        return (sides + word)[1:] if is_item else sides + word

    def meanings(self, leaf: Expr, beside: list[Expr]) -> list[Expr] | None:
        """Return what a name, or its len or abs, may mean in the tree's names.

        Return None for a bare subscript.
        """
        [name] = names_in(leaf)
        slots, symbol = self.find(name), leaf.symbol if isinstance(leaf, Op) else ""
        if slots and symbol == "len":
            is_item = leaf not in (op("len", stem(name)), op("len", slots[0].label))
            return [*dict.fromkeys(x for one in slots for x in self.lengths_of(one, is_item)[:1])]
        if slots and symbol == "abs":
            return [op("len" if slot.is_text else "abs", slot.name) for slot in slots]
        if slots:
            return [slot.name for slot in slots if not slot.is_text]
        for other in (x for x in names_in(*beside) if x == f"{stem(x)}_{name}"):
            for slot in self.find(other):  # the i of P_i < i
                loops = slot.loops if len(slot.loops) == 1 else ()
                return [plus(op("index", loop.name), slot.first) for loop in loops]
        if name in self.subscripts:
            return None
        factors = [self.find(letter) for letter in name]  # HW
        if not symbol and name[1:] and all(len(x) == 1 and x[0].is_scalar for x in factors):
            return [product_of([x[0].name for x in factors])]
        return []

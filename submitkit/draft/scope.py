"""The variables and constants of a `describe`, and how a call refers to the values before it."""

from functools import cached_property

from submitkit.draft.constraints import ConstraintSystem, constant
from submitkit.draft.expr import Expr, has, names_in, offset, op, plus, replaced
from submitkit.draft.formatting import format_expr, variables
from submitkit.draft.reading import Slot
from submitkit.draft.refusal import INEXPRESSIBLE, require
from submitkit.draft.spec import Claim, Spec

SUFFIXES = {"least": "MIN", "letters": "LETTERS", "options": "VALUES"}


class Scope:
    def __init__(self, spec: Spec) -> None:
        self.spec, self.reading = spec, spec.reading
        self.system = ConstraintSystem(spec, is_editable=True)
        self.ranges, self.sizes = self.system.solve()
        self.names = variables(self.reading, self.sizes)

    def constant(self, claim: Claim, suffix: str = "") -> str:
        """Return the name of the constant that holds a guess at the top of the checker."""
        name = self.names[claim.names[0]].upper()
        length = "LEN_" if has(claim.expr, "len") else ""
        return f"{name}_{length}{suffix or SUFFIXES.get(claim.kind, 'MAX')}"

    def exprs(self, slot: Slot) -> list[Expr]:
        """Return all the expressions that a slot's call is made from."""
        exprs = [x.terms[1] for x in self.spec.about(slot, "member")]
        exprs += [x.terms[2] for x in self.spec.about(slot, "edges")]
        for found in filter(None, map(self.ranges.get, (slot.drawn, op("sum", slot.name)))):
            exprs += [*found.lows, *found.highs, *found.conditions]
        return [*exprs, self.system.totals.get(slot.name, 0)]

    def uses(self, slot: Slot) -> set[str]:
        return {*names_in(*self.exprs(slot))} - {slot.name}

    def fields_in(self, *exprs: Expr) -> list[Slot]:
        return [self.reading.by_name[x] for x in names_in(*exprs) if x in self.reading.by_name]

    @cached_property
    def collected(self) -> set[Slot]:
        """The fields that are collected in a list, since they are needed after their loop ends."""
        slots = self.reading.slots
        return {
            x
            for slot in slots
            for x in self.fields_in(*self.exprs(slot))
            if _has_loop_ended(x, slot)
        }

    def is_loop_invariant(self, slot: Slot, levels: int = 1) -> bool:
        """Check whether a slot's bounds stay the same through its `levels` innermost loops."""
        depth = len(slot.all_loops) - levels
        varied = {loop.name for loop in slot.all_loops[depth:]}
        varied |= {x.name for x in self.reading.slots if len(x.all_loops) > depth}
        return not self.uses(slot) & varied

    def is_plain_number(self, slot: Slot) -> bool:
        is_number = slot.is_number and self.spec.is_ranged(slot)
        return is_number and slot.name not in self.sizes and self.is_loop_invariant(slot)

    def is_one_call(self, slot: Slot) -> bool:
        """Check whether one call of `x.ints` gives a slot's whole list."""
        is_whole = slot.repeats_inline and not slot.is_piece and not slot.loops[-1].until
        is_whole = is_whole and len(slot.loops[-1].body) == 1
        return is_whole and self.is_plain_number(slot)

    def list_of(self, slot: Slot) -> str:
        """Return the variable that holds all the values of a list."""
        return self.names[slot.name] + ("" if self.is_one_call(slot) else "_list")

    def code(self, expr: Expr, slot: Slot | None, extreme: str = "") -> str:
        """Write an expression as source, as the call for `slot` sees it.

        `extreme` is "min" or "max", and picks the tightest item of a list that has ended.
        """
        guessed = [claim for claim in self.spec.claims if claim.kind in ("least", "most")]
        by: dict[Expr, Expr] = {constant(claim): self.constant(claim) for claim in guessed}
        for other in self.fields_in(expr):
            # In any other expression, an item other than the extreme one may be tighter.
            is_plain = expr == plus(other.name, offset(expr))
            by[other.name] = self._variable(other, slot or other, extreme if is_plain else "")
        if slot:
            by |= {op("index", loop.name): name for loop, name in zip(slot.loops, "ij")}
            by |= {slot.drawn: "value"}
        found = replaced(expr, by)
        require(not has(found, "index", "sum"), INEXPRESSIBLE)
        return format_expr(found)

    def _variable(self, other: Slot, slot: Slot, extreme: str) -> str:
        require(other.command in (None, slot.command), INEXPRESSIBLE)
        require(not other.is_unstated, INEXPRESSIBLE)
        if not _has_loop_ended(other, slot):
            return self.names[other.name]
        if len(other.loops) == 1 and other.loop_counts == slot.loop_counts:
            return f"{self.list_of(other)}[i]"
        is_bound = len(other.loops) == 1 and extreme and slot.is_scalar
        require(is_bound, INEXPRESSIBLE)
        shortest = ConstraintSystem(self.spec).solver().span(other.loop_counts[0])[0]
        require(shortest > 0, INEXPRESSIBLE)
        return f"{extreme}({self.list_of(other)})"


def _has_loop_ended(other: Slot, slot: Slot) -> bool:
    """Check whether the loop around `other` has ended by the time that `slot` is drawn."""
    return other.all_loops != slot.all_loops[: len(other.all_loops)]

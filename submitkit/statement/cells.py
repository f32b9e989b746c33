"""Resolving rules on the letters of a word or the cells of a grid to the tree's fields."""

import re

from submitkit.draft.reading import Slot
from submitkit.draft.refusal import require
from submitkit.draft.spec import Claim, Spec
from submitkit.statement.layout import Layout
from submitkit.translation import translatable

CELL_RULES = "unpadded", "spaced", "once", "present", "given"
NO_CELLS = translatable("it speaks of cells, but the value was not read as a grid")


def resolve_cell_rule(layout: Layout, spec: Spec, claim: Claim, slot: Slot) -> list[Claim]:
    """Return the claims for a rule on a slot's cells.

    There are none if the value keeps the rule anyway, as a number has no leading zero.
    """
    own = claim._replace(terms=(slot.name,))
    if claim.kind == "unpadded":
        return [own] if slot.is_text else []
    if claim.kind == "spaced":
        may_have_space = " " in "".join([*spec.stated_values(slot), *map(str, slot.seen)])
        return [own] if slot.is_text and may_have_space else []
    if claim.kind == "given":
        row, column, cell = claim.words
        require(layout.is_grid(slot), NO_CELLS)
        return [
            own._replace(words=(_index(layout, row), _index(layout, column), _cell(cell, slot)))
        ]
    require(layout.is_grid(slot) or (slot.is_scalar and slot.is_text), NO_CELLS)
    return [own._replace(words=tuple(_cell(word, slot) for word in claim.words))]


def _index(layout: Layout, place: str) -> int:
    """Turn a stated row or column into an index.

    Rows and columns count from 1, and a side's own name stands for the last.
    """
    if re.fullmatch("[1-9]", place):
        return int(place) - 1
    sides = (slot for slot in layout.find(place) if slot.is_scalar)
    require(any(sides), translatable("it names a cell whose place is not known"))
    return -1


def _cell(word: str, slot: Slot) -> str | int:
    return int(word) if slot.is_number and word.isdecimal() else word

"""Guessing the rules of lists, blocks of rows and grids that the samples never break."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from submitkit.describe import grids
from submitkit.draft.evidence import grids_of, is_true, rows, support
from submitkit.draft.expr import has, op, plus
from submitkit.draft.kinds import MOST_VOCABULARY, is_dense, seen_options
from submitkit.draft.options import GuessOptions
from submitkit.draft.positions import is_permutation
from submitkit.draft.reading import Slot
from submitkit.draft.spec import Claim, Spec

GRID_CELLS = 9  # Fewer cells than this show no rule.
MOST_MARKS = 3


def with_rules(spec: Spec, options: GuessOptions) -> Spec:
    reading = spec.reading
    for line in dict.fromkeys(slot.line for slot in reading.slots):
        row = [x for x in reading.on_line(line) if x.loops and x.command is None and x.seen]
        if not row or any(spec.about(x, "edges", "distinct", "rising", "falling") for x in row):
            continue
        if is_grid(spec, row[-1]):
            found = (
                _grid_rules(spec, row[-1], options) if {"shape", "striking"} & options.rules else ()
            )
            spec = spec.with_claims(
                *(x for x in found if "shape" in options.rules or x.kind == "border")
            )
        elif (row[-1].repeats_inline or row[-1].is_list) and not row[-1].is_piece:
            spec = spec.with_claims(*_list_rules(spec, row[-1], options))
        elif len({x.loops for x in row}) == 1:
            spec = spec.with_claims(*_row_rules(spec, row, options))
    return spec


def is_grid(spec: Spec, slot: Slot) -> bool:
    """Check whether a slot is all the cells of a grid, or its rows as words of one length."""
    counts = spec.reading.counts(slot)
    is_even = any(x.kind == "==" and slot.drawn in x.terms for x in spec.relations_on(slot))
    is_rows = len(counts) == 1 and bool(is_even and spec.about(slot, "letters"))
    is_rows &= not slot.repeats_inline or spec.reading.arguments is not None
    is_cells = len(counts) == 2 and slot.repeats_inline and not spec.about(slot, "letters")
    return slot.is_alone and counts == slot.loop_counts and (is_rows or is_cells)


def _relations_to_others(spec: Spec, slot: Slot) -> list[Claim]:
    return [claim for claim in spec.relations_on(slot) if len(set(claim.names)) > 1]


def _list_rules(spec: Spec, slot: Slot, options: GuessOptions) -> Iterator[Claim]:
    if has(slot.loop_counts[-1], "index"):  # The rows of a triangle are too short to show a rule.
        return
    every = [items for x in spec.reading.slots if x.is_list for items in x.lists]

    def is_likely(rule: str) -> bool:
        # Short lists are evidence together, if every list of the input is alike in this.
        alone = support(rule, slot.lists)
        is_sought = ("distinct" if rule == "distinct" else "sorted") in options.rules
        return is_sought and alone > 0 and max(alone, support(rule, every)) >= options.min_support

    is_free = spec.is_ranged(slot) and not any(
        x.is_guessed for x in _relations_to_others(spec, slot)
    )
    orders = [rule for rule in ("rising", "falling") if is_likely(rule)][:1]
    yield from (Claim(rule, (slot.name,)) for rule in orders if slot.is_number and is_free)
    has_room = (
        is_free or spec.about(slot, "member") or spec.words(slot, "options")[MOST_VOCABULARY:]
    )
    may_be_whole = spec.about(slot, "within") or (
        "striking" in options.rules
        and any(x.terms[1] in slot.loop_counts for x in spec.about(slot, "<="))
    )
    if has_room and (is_likely("distinct") or (may_be_whole and is_permutation(slot))):
        yield Claim("distinct", (slot.name,))
        for claim in spec.about(slot, "within"):  # There must be a position for each item.
            room = op("<=", slot.loop_counts[-1], plus(claim.terms[1], int(0 in slot.seen)))
            if room.operands[0] != room.operands[1] and is_true(spec.reading, room):
                yield Claim.of(room)


def _row_rules(spec: Spec, row: list[Slot], options: GuessOptions) -> Iterator[Claim]:
    first, row = row[0], [slot for slot in row if not slot.is_separator]
    is_plain = first.is_number and spec.is_ranged(first) and not first.is_piece
    if (
        "sorted" in options.rules
        and is_plain
        and support("rising", first.lists) >= options.min_support
    ):
        yield Claim("rising", (first.name,))
    # Positions repeat once there are more lines than the size, so no rule is kept on them.
    is_tied = any(spec.about(slot, "within") or _relations_to_others(spec, slot) for slot in row)
    if is_tied or "distinct" not in options.rules:
        return
    keys = [x for x in row if spec.is_ranged(x) and not x.is_piece]
    keys = [x for x in keys if support("distinct", x.lists) >= options.min_support]
    yield from (Claim("distinct", (key.name,)) for key in keys)
    is_wide = any(map(spec.is_ranged, row)) and not keys
    if is_wide and len(row) * support("distinct", rows(*row)) >= 2 * options.min_support:
        yield Claim("distinct", tuple(slot.name for slot in row))


def _grid_rules(spec: Spec, slot: Slot, options: GuessOptions) -> Iterator[Claim]:
    found = grids_of(slot)
    cells = [cell for grid in found for row in grid for cell in row]
    is_whole = len(found) == len(spec.reading.cases) and all(grid[0] for grid in found)
    if not (is_whole and len(cells) >= GRID_CELLS and len(set(cells)) > 1):
        return

    def is_obeyed(**rule: Any) -> bool:
        return not any(grids.fault(grid, cells, grids.Rules(**rule)) for grid in found)

    counts = [Counter(cell for row in grid for cell in row) for grid in found]
    marks = sorted({x for x in cells if all(one[x] == 1 for one in counts)}, key=repr)
    is_evidence = found[2:] or (len(cells) > GRID_CELLS and len(set(cells)) <= 2 * MOST_MARKS)
    has_marks = is_evidence and is_dense(cells) and 0 < len(marks) <= MOST_MARKS
    is_listed = slot.is_text or spec.stated_values(slot)
    is_open = slot.is_number and spec.is_ranged(slot) and not (is_listed or spec.relations_on(slot))
    stated = spec.words(slot, "once", "present")
    marks = marks if has_marks and (is_listed or is_open) and not stated else []
    if marks:
        yield Claim("once", (slot.name,), tuple(marks))
        if is_open:
            yield seen_options(slot)
    if "present" in options.rules and len(set(cells)) <= 2 * MOST_MARKS:
        shared = {x for x in cells if all(one[x] for one in counts)} - {*marks, *stated}
        if shared:
            yield Claim("present", (slot.name,), tuple(sorted(shared, key=repr)))
    if len(cells) > GRID_CELLS and is_obeyed(border=cells[0]):
        yield Claim("border", (slot.name,), (cells[0],))
    elif (
        len({*slot.loop_counts, *(x.terms[1] for x in spec.relations_on(slot) if x.kind == "==")})
        == 1
    ):
        is_rare = 3 * cells.count(cells[0]) < 2 * len(cells) or cells[0] in (0, "0")
        if is_rare and not has_marks and is_obeyed(diagonal=cells[0]):
            yield Claim("diagonal", (slot.name,), (cells[0],))
        if not has_marks and is_obeyed(symmetric=True):
            yield Claim("symmetric", (slot.name,), (True,))

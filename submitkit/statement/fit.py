"""The cost of binding one name of the text to one field, whatever the other names stand for."""

import math
import re

from submitkit.draft.evidence import is_graph
from submitkit.draft.expr import Op, has, names_in
from submitkit.draft.reading import UNNAMED, Reading, Slot
from submitkit.draft.spec import Claim
from submitkit.statement.mentions import Mention

# The order of these costs matters more than their values.
UNBOUND_VALUE = 2  # A field gets no name.
UNBOUND_NAME = 1.5  # A name that has a bound gets no field.
WRONG_COUNT = 1.2  # The text gives another count than the tree has.
LOOSE_FIT = 0.7  # A field is bound to words that hardly describe it.
ODDITY = 0.4  # A scalar is named like an item, a line ends unannounced, or a grid is transposed.


def mismatch_cost(reading: Reading, mention: Mention, claims: list[Claim], slot: Slot) -> float:
    """Return how badly a mention fits a slot. `claims` are those that name only that mention."""
    numbers = [float(x) for x in slot.seen if re.fullmatch(r"-?\d{1,99}(\.\d+)?", str(x))]
    if not all(_allows(claim, numbers, len(numbers) == len(slot.seen)) for claim in claims):
        return math.inf
    is_block = len(slot.loops) > slot.repeats_inline
    # A test case of one line may be spoken of as a line, or as one of many.
    is_case = len({x.line for x in reading.slots if x.all_loops != x.loops}) == 1 and slot.all_loops
    is_misplaced = mention.is_block not in (None, is_block) and not (slot.column or is_case)
    conflict = WRONG_COUNT * (
        is_misplaced or _has_unmentioned_formula(reading, mention, slot) or _is_fixed(mention, slot)
    )
    if mention.name.startswith(UNNAMED):
        return conflict
    is_item = re.search(r"_[ij]|…", mention.name) is not None
    is_wrong = "…" in mention.name if slot.is_scalar else is_unannounced(mention, slot)
    is_loose = mention.is_incidental or (slot.repeats_inline and not reading.counts(slot))
    return (
        conflict
        + WRONG_COUNT * is_wrong
        + LOOSE_FIT * is_loose
        + ODDITY * (is_item and slot.is_scalar)
    )


def is_unannounced(mention: Mention, slot: Slot) -> bool:
    """Check whether the slot is a list of which the text gives no sign."""
    has_sign = mention.counts or mention.is_block is not None or "_" in mention.name
    is_bare = not (has_sign or mention.name.startswith(UNNAMED))
    return is_bare and (slot.repeats_inline or slot.is_list)


def _allows(claim: Claim, numbers: list[float], are_numbers: bool) -> bool:
    """Check whether a field's sample values are compatible with a claim.

    `numbers` are the numeric ones among them, and `are_numbers` says that there are no others.
    """
    match claim:
        case Claim("<=" | "<", (str(), int(high))):
            return are_numbers and max(numbers, default=high) <= float(high)
        case Claim("<=" | "<", (int(low), str())):
            return are_numbers and min(numbers, default=low) >= float(low - 1)
        case Claim("among", _, words) if "z" in words or "Z" in words:
            return not are_numbers
    return True


def _has_unmentioned_formula(reading: Reading, mention: Mention, slot: Slot) -> bool:
    """Check whether a slot has a count such as n - 1 or 2n that the text fails to mention."""
    has_formula = any(
        isinstance(count, Op) and not has(count, "index") for count in slot.loop_counts
    )
    is_mentioned = "…" in mention.name or any(isinstance(count, Op) for count in mention.counts)
    if is_mentioned or not has_formula or slot.column:
        return False
    return not any(u is slot and is_graph(u, v, "acyclic") for u, v in reading.pairs)


def _is_fixed(mention: Mention, slot: Slot) -> bool:
    """Check whether the text gives as a constant what the tree takes for a count that varies."""
    if len([*filter(names_in, mention.counts)]) >= len(slot.loops):
        return False
    for depth, loop in enumerate(slot.all_loops, 1):
        iterations = {*{path[:depth]: path[depth] + 1 for path in slot.values}.values()}
        is_variable = names_in(loop.count) and not loop.is_cases
        if is_variable and len(iterations) == 1 and iterations <= {*mention.counts}:
            return True
    return False

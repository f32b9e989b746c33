"""How badly a name of the text fits a field of the tree, whatever the other names stand for."""

import math
import re

from submitkit.draft.evidence import is_graph
from submitkit.draft.expr import Op, has, names_in
from submitkit.draft.reading import UNNAMED, Reading, Slot
from submitkit.draft.spec import Claim
from submitkit.statement.mentions import Mention

# The costs. Their order matters more than their values.
VALUE = 2  # that is left over
NAME = 1.5  # that has a bound and is left over
COUNT = 1.2  # that the text gives otherwise
LOOSE = 0.7  # a value that is bound to what hardly describes it
ODD = 0.4  # a single value named like an item; a line that ends unannounced; a grid on its side


def misfit(reading: Reading, mention: Mention, claims: list[Claim], slot: Slot) -> float:
    """`claims` are those on its name alone."""
    numbers = [float(x) for x in slot.seen if re.fullmatch(r"-?\d{1,99}(\.\d+)?", str(x))]
    if not all(_allows(claim, numbers, len(numbers) == len(slot.seen)) for claim in claims):
        return math.inf
    is_block = len(slot.loops) > slot.is_spread
    # A test case of one line may be spoken of as a line, or as one of many.
    is_case = len({x.line for x in reading.slots if x.all_loops != x.loops}) == 1 and slot.all_loops
    is_misplaced = mention.is_block not in (None, is_block) and not (slot.column or is_case)
    at_odds = COUNT * (
        is_misplaced or _is_unsaid(reading, mention, slot) or _is_fixed(mention, slot)
    )
    if mention.name.startswith(UNNAMED):
        return at_odds
    is_item = re.search(r"_[ij]|…", mention.name) is not None
    is_wrong = "…" in mention.name if slot.is_single else is_unannounced(mention, slot)
    is_loose = mention.is_aside or (slot.is_spread and not reading.counts(slot))
    return at_odds + COUNT * is_wrong + LOOSE * is_loose + ODD * (is_item and slot.is_single)


def is_unannounced(mention: Mention, slot: Slot) -> bool:
    """Whether it is a list of which the text gives no sign."""
    has_sign = mention.counts or mention.is_block is not None or "_" in mention.name
    is_bare = not (has_sign or mention.name.startswith(UNNAMED))
    return is_bare and (slot.is_spread or slot.is_list)


def _allows(claim: Claim, numbers: list[float], are_numbers: bool) -> bool:
    """`numbers` are those among a field's values, and `are_numbers` if it has no others."""
    match claim:
        case Claim("<=" | "<", (str(), int(high))):
            return are_numbers and max(numbers, default=high) <= float(high)
        case Claim("<=" | "<", (int(low), str())):
            return are_numbers and min(numbers, default=low) >= float(low - 1)
        case Claim("among", _, words) if "z" in words or "Z" in words:
            return not are_numbers
    return True


def _is_unsaid(reading: Reading, mention: Mention, slot: Slot) -> bool:
    """Whether it has a count such as n - 1 or 2n, which the text would have given."""
    has_formula = any(isinstance(count, Op) and not has(count, "index") for count in slot.times)
    is_said = "…" in mention.name or any(isinstance(count, Op) for count in mention.counts)
    if is_said or not has_formula or slot.column:
        return False
    return not any(u is slot and is_graph(u, v, "acyclic") for u, v in reading.pairs)


def _is_fixed(mention: Mention, slot: Slot) -> bool:
    """Whether the text gives as a plain number what the tree takes for a count that varies."""
    if len([*filter(names_in, mention.counts)]) >= len(slot.loops):
        return False
    for depth, loop in enumerate(slot.all_loops, 1):
        turns = {*{path[:depth]: path[depth] + 1 for path in slot.values}.values()}
        is_variable = names_in(loop.count) and not loop.is_cases
        if is_variable and len(turns) == 1 and turns <= {*mention.counts}:
            return True
    return False

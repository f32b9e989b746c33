"""Guessing constant bounds for each value that nothing else bounds."""

import math
from collections.abc import Iterator

from submitkit.draft.constraints import ConstraintSystem
from submitkit.draft.expr import names_in, offset
from submitkit.draft.kinds import SMALL_ALPHABET, is_dense, seen_options
from submitkit.draft.options import GuessOptions
from submitkit.draft.positions import LEAST_CAREFUL_SIZE, has_bound
from submitkit.draft.reading import Slot
from submitkit.draft.spec import Claim, Spec

# A size's bound is twice the samples', within these: small inputs show most bugs.
SMALL_SIZES = 6, 10
MOST_CASES = 3
# These bound the number of test cases if a statement does not. A heavy case has a list in it.
LIGHT_CASES, HEAVY_CASES = 1000, 10
VARIETY = {1: 13, 2: 5}  # the fewest values for each number, if an input is only 1 or 2 numbers
COUNTS_FROM_ONE = "a count or a length may always be 1"


def with_limits(spec: Spec, options: GuessOptions) -> Spec:
    """Add the missing bounds.

    The sizes go first, since a bound on one of them may be all that another number needs.
    """
    system = ConstraintSystem(spec)
    solver = system.solver()
    for slot in sorted(system.slots, key=lambda x: (not system.is_size(x), not x.is_scalar)):
        low, high = solver.spans[slot.drawn]
        is_size, seen = system.is_size(slot), _seen(slot)
        lacks_low = low == -math.inf or (is_size and not _has_least(spec, slot))
        if is_size and lacks_low and high < math.inf:
            new = [Claim("<=", (min(1, *seen), slot.drawn), source=COUNTS_FROM_ONE)]
        elif lacks_low or high == math.inf:
            new = [*_guessed_bounds(spec, slot, options, is_size, (lacks_low, high == math.inf))]
        else:
            continue
        spec = spec.with_claims(*new)
        solver.add(*(relation for claim in new for relation in system.relations(claim)))
        if is_size and high == math.inf and _shares_a_sum(spec, slot):
            spec = spec.with_claims(Claim("shared", (slot.drawn,)))
    return spec


def _has_least(spec: Spec, slot: Slot) -> bool:
    """Check whether a size has a lower bound, other than the 0 below which no count can go."""
    stated = (x.terms[1] for x in spec.relations_on(slot) if "<" in x.kind and not x.is_guessed)
    is_fixed = any(x.kind == "==" and x.terms[0] == slot.drawn for x in spec.relations_on(slot))
    return is_fixed or slot.name in names_in(*stated) or bool(spec.about(slot, "least"))


def _seen(slot: Slot) -> list[int]:
    return [len(x) if slot.is_text else x for x in slot.seen] or [1]


def _shares_a_sum(spec: Spec, slot: Slot) -> bool:
    """Guess whether a size's sum over the test cases is bounded.

    With no statement it is taken to be, as it is in most problems.
    """
    return bool(slot.all_loops) and slot.is_scalar and not spec.is_stated


def _guessed_bounds(
    spec: Spec, slot: Slot, options: GuessOptions, is_size: bool, lacks: tuple[bool, bool]
) -> Iterator[Claim]:
    seen = _seen(slot)
    has_gaps = is_dense(seen) and len(set(seen)) <= min(SMALL_ALPHABET, max(seen) - min(seen))
    if has_gaps and not is_size and all(lacks) and not spec.relations_on(slot):
        yield seen_options(slot)
        return
    ends = _size_bounds(spec, slot, options) if is_size else _number_bounds(spec, slot, options)
    for kind, end, is_lacking in zip(("least", "most"), ends, lacks):
        if is_lacking:
            yield Claim(kind, (slot.drawn,), (end,))


def _size_bounds(spec: Spec, slot: Slot, options: GuessOptions) -> tuple[int, int]:
    seen, reading = _seen(slot), spec.reading
    if spec.is_stated and slot is reading.cases_slot:
        is_light = not any(x.all_loops[1:] for x in reading.slots)
        return 1, max(LIGHT_CASES if is_light else HEAVY_CASES, *seen)
    if slot.counts_cases:
        return 1, max(MOST_CASES, *seen)
    if slot.is_text and (longest := _longest_alike(spec, slot)):
        return min(1, *seen), max(longest, *seen)
    counted = [x for x in reading.slots if slot.name in names_in(*x.loop_counts)]
    needs_two = any(offset(count) < 0 for x in counted for count in x.loop_counts)
    is_true_minimum = seen.count(min(seen)) > 1 and min(seen) < SMALL_SIZES[0] <= max(seen)
    # Where several samples stop at the same least value, that is likely the real bound.
    usual = min(seen) if is_true_minimum else LEAST_CAREFUL_SIZE
    high = min(SMALL_SIZES[1], max(SMALL_SIZES[0], 2 * max(seen)))
    for items in counted:  # A list of distinct items needs as many values as it has items.
        is_distinct = Claim("distinct", (items.name,)) in spec.claims and items.is_number
        if is_distinct and not has_bound(spec, items, 0):
            least, most = _number_bounds(spec, items, options)
            high = min(high, max(LEAST_CAREFUL_SIZE, most - least + 1))
    return min(*seen, max(1 + needs_two, 1 if options.is_bold else usual)), max(*seen, high)


def _longest_alike(spec: Spec, slot: Slot) -> int:
    """Return the stated length of another word that is made of the same letters, or 0."""
    letters = spec.stated_values(slot)
    alike = (
        x for x in spec.reading.slots if x.is_text and letters and spec.stated_values(x) == letters
    )
    maxima = (claim.terms[1] for other in alike for claim in spec.about(other, "<="))
    return min((maximum for maximum in maxima if isinstance(maximum, int)), default=0)


def _number_bounds(spec: Spec, slot: Slot, options: GuessOptions) -> tuple[int, int]:
    """Guess the bounds of a number that is no size.

    They reach to the next round number, since limits are round. An amount may be forbidden to be 1.
    """
    seen, slots = _seen(slot), spec.reading.slots
    if fixed := spec.words(slot, "diagonal"):  # The diagonal's value may be legal only there.
        seen = [x for path, x in slot.values.items() if path[-1] != path[-2]] or fixed
    low, high = min(seen), max(seen)
    variety = VARIETY.get(len(slots), 2) if all(x.is_scalar for x in slots) else 2
    if not (is_dense(seen) and low < high):
        least = LEAST_CAREFUL_SIZE if slot.is_scalar and not options.is_bold else 1
        low = min(low, least) if low >= 0 else -_round_up(-low, options)
        high = _round_up(high, options) if high > 0 else high
    return low, max(high, low + variety - 1)


def _round_up(largest: int, options: GuessOptions) -> int:
    digits = len(str(largest))
    if options.is_bold:  # A bold guess allows one digit more.
        return int(10 ** len(str(10 * largest - 1))) if digits <= 8 else largest
    if largest <= 5 or (digits > 1 and largest == 10**digits - 1) or largest > 10**9:
        return largest
    unit = int(10 ** max(1, digits - 1))
    return -(-largest // unit) * unit

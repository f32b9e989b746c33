"""Binding each name of a statement in prose to the field that it stands for.

Names are bound in the order in which the text introduces them. Of the trees that read the samples,
the one is taken that leaves the fewest names, values and counts unbound or in conflict.
"""

import contextlib
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice
from typing import NamedTuple

from submitkit.draft.expr import Expr, names_in, replaced
from submitkit.draft.lines import matches
from submitkit.draft.ranges import linear
from submitkit.draft.reading import UNNAMED, Reading, Slot
from submitkit.draft.refusal import NO_FORMAT, Unread, require
from submitkit.draft.spec import Claim, unsure_claim
from submitkit.draft.tree import OneOf, walk
from submitkit.statement.claims import label_of, stem
from submitkit.statement.fit import (
    LOOSE_FIT,
    ODDITY,
    UNBOUND_NAME,
    UNBOUND_VALUE,
    WRONG_COUNT,
    is_unannounced,
    mismatch_cost,
)
from submitkit.statement.formula import run_length
from submitkit.statement.layout import Layout
from submitkit.statement.mentions import Mention
from submitkit.statement.outline import Outline

MOST_SHAPES, MOST_STEPS, MOST_NAMES, FURTHEST = 60, 200_000, 60, 5
BEAM = 3  # Of the bindings that have passed equally many slots, only this many cheapest ones grow.
TREE_COST_WEIGHT = 0.4  # This scales a tree's own cost to the costs in fit.py.


class Binding(NamedTuple):
    cost: float = 0
    passed: int = 0  # the number of slots that are bound or skipped
    pairs: tuple[tuple[Mention, Slot], ...] = ()


def bind(
    mentions: list[Mention], claims: list[Claim], outline: Outline, texts: list[str]
) -> Layout:
    tried: list[tuple[float, int, Binder, Binding]] = []
    for tree_cost, found in islice(matches(texts, MOST_STEPS, outline.hints), MOST_SHAPES):
        if tried and min(tried)[0] <= tree_cost * TREE_COST_WEIGHT:
            break
        binder = Binder(Reading.of(found), claims)
        binding = binder.best(mentions[:MOST_NAMES])
        cost = binding.cost + outline.cost(binder.reading) + tree_cost * TREE_COST_WEIGHT
        tried.append((cost, len(tried), binder, binding))
    require(tried, NO_FORMAT)
    _, _, binder, binding = min(tried)
    return binder.labelled(binding)


class Binder:
    def __init__(self, reading: Reading, claims: list[Claim]) -> None:
        self.reading = reading
        self.slots = [slot for slot in reading.slots if slot.command is None and not slot.is_hidden]
        self.claims: dict[str, list[Claim]] = {}  # the claims that name only one value, by name
        for claim in claims:
            if len({*claim.names}) == 1:
                self.claims.setdefault(stem(claim.names[0]), []).append(claim)
        self.counts: set[Expr] = set()  # the names that the text counts other values by
        self.mismatch_costs: dict[tuple[Mention, Slot], float] = {}

    def best(self, mentions: list[Mention]) -> Binding:
        self.counts = {count for one in mentions for count in one.counts}
        has_unnamed = {one.line for one in mentions if one.width}  # Their names may come later.
        likely = [x for x in mentions if not x.is_incidental or x.line in has_unnamed]
        bounded = {stem(one.name) for one in likely} & self.claims.keys() - {*"ij"}
        listed = {stem(x.name) for x in mentions if x.is_block is not None and not x.width}
        has_commands = any(isinstance(node, OneOf) for node in walk(self.reading.tree))

        def total(one: Binding) -> float:
            taken = {stem(mention.name) for mention, _ in one.pairs}
            names = UNBOUND_NAME * len(bounded - taken) + LOOSE_FIT * len(listed - bounded - taken)
            names = min(names, UNBOUND_NAME) if has_commands else names
            return (
                one.cost
                + UNBOUND_VALUE * (len(self.slots) - one.passed)
                + names
                + LOOSE_FIT * has_commands
            )

        beam = [Binding()]
        for mention in mentions:
            longer = [new for one in beam for new in self._extended(one, mention)]
            ranked = sorted(beam + longer, key=lambda one: (one.passed, total(one)))
            groups = groupby(ranked, lambda one: one.passed)
            beam = [one for _, alike in groups for one in islice(alike, BEAM)]
        best = min(beam, key=total)
        return best._replace(cost=total(best))

    def _extended(self, binding: Binding, mention: Mention) -> list[Binding]:
        # Two blocks may have the same names.
        others = (
            x
            for x, _ in binding.pairs
            if not (mention.is_block and x.is_in_block_before(mention.line))
        )
        taken, found = {label_of(one.name) for one in others}, []
        if taken & {label_of(mention.name), stem(mention.name)}:
            return []
        for at, group, cost in self._groups(mention, binding.passed):
            slot, claims = group[0], self.claims.get(stem(mention.name), [])
            for one in group:
                if (mention, one) not in self.mismatch_costs:
                    self.mismatch_costs[mention, one] = mismatch_cost(
                        self.reading, mention, claims, one
                    )
            cost += max(self.mismatch_costs[mention, one] for one in group)
            cost += WRONG_COUNT * self._is_miscounted(mention, slot, binding)
            is_item = slot.is_list and slot.name not in self.reading.counters
            # "N lines" has one N.
            cost += UNBOUND_VALUE * (is_item and mention.name in self.counts)
            cost += ODDITY * self._is_transposed(mention, slot, binding)
            for earlier, other in binding.pairs[-1:]:
                cost += ODDITY * ((earlier.line == mention.line) != (other.line == slot.line))
            if cost < math.inf:
                pairs = (*binding.pairs, *((mention, one) for one in group))
                found.append(Binding(binding.cost + cost, at + len(group), pairs))
        return found

    def _groups(self, mention: Mention, start: int) -> Iterator[tuple[int, list[Slot], float]]:
        """Yield each position, group of slots and cost at which a mention may be bound.

        An unnamed mention may stand for several slots.
        """
        for at, slot in enumerate(self.slots[start:][:FURTHEST], start):
            cost = UNBOUND_VALUE * float(at - start)
            rest = [one for one in self.slots[at:] if one.line == slot.line]
            if not mention.name.startswith(UNNAMED):
                yield at, [slot], cost
            elif not mention.width:
                yield (
                    at,
                    rest,
                    cost + LOOSE_FIT * (mention.name not in self.claims) + 0.1 * len(rest),
                )
            else:
                cost += 0.1 * (mention.name not in self.claims)  # A name would be likelier.
                for size in range(1, len(rest) + 1):
                    width = 1 if slot.repeats_inline else mention.width
                    is_odd = size != width and (width > 1 or size < len(rest))
                    yield at, rest[:size], cost + ODDITY * is_odd + 0.1 * abs(size - width)

    def _stated_counts(self, mention: Mention, binding: Binding) -> list[object]:
        """Return the counts that the text gives for a mention, in terms of slots.

        The number of test cases is not among them.
        """
        places: dict[Expr, Expr] = {
            one.name: slot.name
            for one, slot in binding.pairs
            if slot.is_scalar and not slot.counts_cases
        }
        counts = [*mention.counts]
        if run := re.fullmatch(r"[^_]*_(\d)…([^,]*)", mention.name):
            with contextlib.suppress(Unread):
                counts.append(run_length(*run.groups()))
        known = [one for one in counts if names_in(one) and {*names_in(one)} <= places.keys()]
        return [linear(replaced(one, places)) for one in known]

    def _is_miscounted(self, mention: Mention, slot: Slot, binding: Binding) -> bool:
        hints = self._stated_counts(mention, binding)
        if slot.is_scalar:  # "n characters" may make one word.
            return bool(hints) and all(type(one) is int for one in slot.seen)
        sides = [*map(linear, self.reading.counts(slot))]
        agree = [side in hints for side in sides]
        is_lacking = len(hints) == len(sides) == 2 and any(one not in sides for one in hints)
        return bool(hints) and (is_lacking or not (any(agree) and (all(agree) or len(hints) == 1)))

    def _is_transposed(self, mention: Mention, slot: Slot, binding: Binding) -> bool:
        """Check whether the slot's height and width are swapped against the text.

        A square sample reads as well either way, but a text gives the number of lines first.
        """
        sides = [*map(linear, self.reading.counts(slot))]
        hints = [one for one in self._stated_counts(mention, binding) if one in sides]
        return bool(sides[1:] and hints) and hints[0] != sides[0]

    def labelled(self, binding: Binding) -> Layout:
        slots, unsure = [], []
        for mention, slot in binding.pairs:
            first = re.search(r"_(\d)…", mention.name)
            slots.append(
                replace(slot, label=label_of(mention.name), first=int(first[1]) if first else 1)
            )
            size = sum(other == mention for other, _ in binding.pairs)
            is_alone = {x for x, y in binding.pairs if y.line == slot.line} == {mention}
            is_shared = size > 1 and size != mention.width and not (mention.width and is_alone)
            is_unsure = not self._stated_counts(mention, binding) and self._is_ambiguous_count(slot)
            is_unsure |= is_unannounced(mention, slot) and len(self.reading.cases) < 3
            if is_shared or is_unsure or self._is_miscounted(mention, slot, binding):
                unsure.append(unsure_claim(slot))
        return Layout(self.reading.with_slots(slots), tuple(unsure))

    def _is_ambiguous_count(self, slot: Slot) -> bool:
        """Check whether another number gives a slot's count just as well in the samples."""
        counters = [self.reading.by_name[name] for name in names_in(*self.reading.counts(slot))]
        earlier = self.reading.before(slot)
        return any(x is not y and x.seen == y.seen for y in counters for x in earlier)

"""Which value each name of a statement in prose stands for.

Names are bound in the order in which the text brings them in. Of the trees that read the samples,
the one is taken under which the fewest names, values and counts are left over or at odds.
"""

import contextlib
import math
import re
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from submitkit.draft.expr import Expr, names_in, replaced
from submitkit.draft.lines import matches
from submitkit.draft.ranges import linear
from submitkit.draft.reading import UNNAMED, Reading, Slot
from submitkit.draft.refusal import Unread, require
from submitkit.draft.spec import Claim, doubt
from submitkit.draft.tree import OneOf, walk
from submitkit.statement.claims import stem
from submitkit.statement.formula import run_length
from submitkit.statement.layout import Layout
from submitkit.statement.mentions import Mention

MOST_SHAPES, MOST_STEPS, BEAM, MOST_NAMES, FURTHEST = 60, 200_000, 24, 60, 5
# The costs. Their order matters more than their values.
VALUE = 2  # that is left over
NAME = 1.5  # that has a bound and is left over
COUNT = 1.2  # that the text gives otherwise
LOOSE = 0.7  # a value that is bound to what hardly describes it
ODD = 0.4  # a single value named like an item; a line that ends unannounced; a grid on its side
SURPRISE = 0.4  # for each unit of a tree's own cost


class Binding(NamedTuple):
    cost: float = 0
    passed: int = 0  # slots
    pairs: tuple[tuple[Mention, Slot], ...] = ()


def bind(mentions: list[Mention], claims: list[Claim], texts: list[str]) -> Layout:
    tried: list[tuple[float, int, Binder, Binding]] = []
    for surprise, found in islice(matches(texts, MOST_STEPS), MOST_SHAPES):
        if tried and min(tried)[0] <= surprise * SURPRISE:
            break
        binder = Binder(Reading.of(found), claims)
        binding = binder.best(mentions[:MOST_NAMES])
        tried.append((binding.cost + surprise * SURPRISE, len(tried), binder, binding))
    require(tried, "a few seconds' search found no shape that reads its samples")
    _, _, binder, binding = min(tried)
    return binder.labelled(binding)


class Binder:
    def __init__(self, reading: Reading, claims: list[Claim]) -> None:
        self.reading = reading
        self.slots = [slot for slot in reading.slots if slot.verb is None and not slot.is_hidden]
        self.claims: dict[str, list[Claim]] = {}  # those on one name alone
        for claim in claims:
            if len({*claim.names}) == 1:
                self.claims.setdefault(stem(claim.names[0]), []).append(claim)
        self.misfits: dict[tuple[Mention, Slot], float] = {}

    def best(self, mentions: list[Mention]) -> Binding:
        bounded = {stem(one.name) for one in mentions if not one.is_aside} & self.claims.keys()
        has_commands = any(isinstance(node, OneOf) for node in walk(self.reading.tree))

        def total(one: Binding) -> float:
            unbound = bounded - {stem(mention.name) for mention, _ in one.pairs}
            names = NAME * min(len(unbound), 1) if has_commands else NAME * len(unbound)
            return one.cost + VALUE * (len(self.slots) - one.passed) + names + LOOSE * has_commands

        beam = [Binding()]
        for mention in mentions:
            longer = [new for one in beam for new in self._extended(one, mention)]
            beam = sorted(beam + longer, key=total)[:BEAM]
        return beam[0]._replace(cost=total(beam[0]))

    def _extended(self, binding: Binding, mention: Mention) -> list[Binding]:
        taken, found = {label_of(one.name) for one, _ in binding.pairs}, []
        if taken & {label_of(mention.name), stem(mention.name)}:
            return []
        for at, slot in enumerate(self.slots[binding.passed :][:FURTHEST], binding.passed):
            group, cost = [slot], VALUE * float(at - binding.passed)
            if mention.name.startswith(UNNAMED):  # it may be all that is left of the line
                group = [one for one in self.slots[at:] if one.line == slot.line]
                cost += (0 if mention.name in self.claims else LOOSE) + 0.1 * len(group)
            for one in group:
                if (mention, one) not in self.misfits:
                    self.misfits[mention, one] = self._misfit(mention, one)
            cost += max(self.misfits[mention, one] for one in group)
            cost += COUNT * self._is_miscounted(mention, slot, binding)
            cost += ODD * self._is_turned(mention, slot, binding)
            for earlier, other in binding.pairs[-1:]:
                cost += ODD * ((earlier.line == mention.line) != (other.line == slot.line))
            if cost < math.inf:
                pairs = (*binding.pairs, *((mention, one) for one in group))
                found.append(Binding(binding.cost + cost, at + len(group), pairs))
        return found

    def _misfit(self, mention: Mention, slot: Slot) -> float:
        name, seen = mention.name, slot.seen
        numbers = [float(x) for x in seen if re.fullmatch(r"-?\d{1,99}(\.\d+)?", str(x))]
        are_numbers = len(numbers) == len(seen)
        for claim in self.claims.get(stem(name), []):
            match claim:
                case Claim("<=" | "<", (str(), int(high))):
                    fits = are_numbers and max(numbers, default=high) <= float(high)
                case Claim("<=" | "<", (int(low), str())):
                    fits = are_numbers and min(numbers, default=low) >= float(low - 1)
                case Claim("among", _, words) if "z" in words or "Z" in words:
                    fits = not are_numbers
                case _:
                    fits = True
            if not fits:
                return math.inf
        if name.startswith(UNNAMED):
            return 0
        is_item = re.search(r"_[ij]|…", name) is not None
        is_wrong = "…" in name if slot.is_single else _is_unannounced(mention, slot)
        is_loose = mention.is_aside or (slot.is_spread and not self.reading.counts(slot))
        return LOOSE * is_loose + ODD * (is_item and slot.is_single) + COUNT * is_wrong

    def _hints(self, mention: Mention, binding: Binding) -> list[object]:
        """The counts that the text gives for it, in terms of slots. Test cases do not count."""
        places: dict[Expr, Expr] = {
            one.name: slot.name
            for one, slot in binding.pairs
            if slot.is_single and not slot.counts_cases
        }
        counts = [*mention.counts]
        if run := re.fullmatch(r"[^_]*_(\d)…([^,]*)", mention.name):
            with contextlib.suppress(Unread):
                counts.append(run_length(*run.groups()))
        known = [one for one in counts if names_in(one) and {*names_in(one)} <= places.keys()]
        return [linear(replaced(one, places)) for one in known]

    def _is_miscounted(self, mention: Mention, slot: Slot, binding: Binding) -> bool:
        hints = self._hints(mention, binding)
        if slot.is_single:  # "n characters" may make one word
            return bool(hints) and all(type(one) is int for one in slot.seen)
        agree = [linear(count) in hints for count in self.reading.counts(slot)]
        return bool(hints) and not (any(agree) and (all(agree) or len(hints) == 1))

    def _is_turned(self, mention: Mention, slot: Slot, binding: Binding) -> bool:
        """A square sample reads as well on its side. A text gives the number of lines first."""
        sides = [*map(linear, self.reading.counts(slot))]
        hints = [one for one in self._hints(mention, binding) if one in sides]
        return bool(sides[1:] and hints) and hints[0] != sides[0]

    def labelled(self, binding: Binding) -> Layout:
        slots, doubts = [], []
        for mention, slot in binding.pairs:
            first = re.search(r"_(\d)…", mention.name)
            slots.append(
                replace(slot, label=label_of(mention.name), first=int(first[1]) if first else 1)
            )
            is_shared = sum(other == mention for other, _ in binding.pairs) > 1
            is_unsure = not self._hints(mention, binding) and self._has_rival(slot)
            is_unsure |= _is_unannounced(mention, slot) and len(self.reading.cases) < 3
            if is_shared or is_unsure or self._is_miscounted(mention, slot, binding):
                doubts.append(doubt(slot))
        return Layout(self.reading.changed(slots), tuple(doubts))

    def _has_rival(self, slot: Slot) -> bool:
        """Whether another number gives its count just as well in the samples."""
        counters = [self.reading.named[name] for name in names_in(*self.reading.counts(slot))]
        earlier = self.reading.before(slot)
        return any(x is not y and x.seen == y.seen for y in counters for x in earlier)


def _is_unannounced(mention: Mention, slot: Slot) -> bool:
    """Whether it is a list of which the text gives no sign."""
    is_bare = not (mention.counts or "_" in mention.name or mention.name.startswith(UNNAMED))
    return is_bare and (slot.is_spread or slot.is_list)


def label_of(name: str) -> str:
    """A subscript that tells two values apart stays: x_1, S_x, and the 1 of A_{i,1}."""
    if "," in name and name[-1].isdigit() and "…" not in name:
        return f"{stem(name)}_{name.rpartition(',')[2]}"
    return name if re.fullmatch(r"[^_]*_(\d+|[a-hl-z]\w*)", name) else stem(name)

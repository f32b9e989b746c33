"""Which value each name of a statement in prose stands for.

Names are bound in the order in which the text brings them in. Of the shapes that read the samples,
the one is taken under which the fewest names, values and counts are left over or at odds.
"""

import math
import re
from itertools import islice
from typing import NamedTuple

from submitkit.draft.lines import read_as, readings
from submitkit.draft.shape import Count, Form, Reading, Shape, Variable
from submitkit.draft.spec import Expr, Op, names_in, op, replaced
from submitkit.statement.formula import Claim, Unread, names_of
from submitkit.statement.phrases import UNNAMED, Mention, stem
from submitkit.statement.ranges import linear
from submitkit.statement.slots import CASES, Layout, Slot
from submitkit.statement.text import JOINER, plain

MOST_SHAPES, MOST_STEPS, BEAM, MOST_NAMES = 40, 600_000, 24, 60
# What it costs to leave over a value, or a name that has a bound; and to be at odds with a count, or
# with where the text goes on to another line.
VALUE, NAME, COUNT, LINE = 2, 1.5, 1.2, 0.4
LATER_SHAPE = 0.04


class Binding(NamedTuple):
    cost: float = 0
    passed: int = 0  # slots
    pairs: tuple[tuple[Mention, Slot], ...] = ()


def bind(mentions: list[Mention], claims: list[Claim], texts: list[str]) -> Layout:
    mentions, best = mentions[:MOST_NAMES], []
    for rank, reading in enumerate(islice(readings(texts, MOST_STEPS), MOST_SHAPES)):
        binder = Binder(Layout.of(reading), claims)
        binding = binder.best(mentions)
        best.append((binding.cost + rank * LATER_SHAPE, rank, binder, binding))
        if min(best)[0] <= rank * LATER_SHAPE:
            break
    if not best:
        raise Unread
    _, _, binder, binding = min(best)
    return binder.named(binding)


def as_cases(layout: Layout, texts: list[str]) -> Layout:
    """T lines as T test cases of one line, if the shape is just that."""
    match layout.reading.shape:
        case Shape((head, block), None) if head.width == Count(plus=1) and block.rows == Count(
            (Variable(0, 0),)
        ):
            reading = read_as(Shape((block._replace(rows=None),), Count()), texts)
            if reading and block.form is Form.FIELDS:
                new = Layout.of(reading)
                for slot, old in zip(new.slots, layout.slots):
                    slot.label = old.label
                    new.doubted |= {slot} if old in layout.doubted else set()
                return new
    return layout


class Binder:
    def __init__(self, layout: Layout, claims: list[Claim]) -> None:
        self.layout, self.slots = layout, [slot for slot in layout.slots if slot.verb is None]
        self.seen = {slot: layout.seen(slot) for slot in self.slots}
        self.claims: dict[str, list[Claim]] = {}  # those on one name alone
        for claim in claims:
            if len(names := {*names_in(op("tuple", *claim.terms))}) == 1:
                self.claims.setdefault(stem(names.pop()), []).append(claim)

    def best(self, mentions: list[Mention]) -> Binding:
        bounded = {stem(x.name) for x in mentions if stem(x.name) in self.claims}

        def total(one: Binding) -> float:
            unbound = bounded - {stem(mention.name) for mention, _ in one.pairs}
            return one.cost + VALUE * (len(self.slots) - one.passed) + NAME * len(unbound)

        beam = [Binding()]
        for mention in mentions:
            longer = [new for one in beam for new in self._extended(one, mention)]
            beam = sorted(beam + longer, key=total)[:BEAM]
        return beam[0]._replace(cost=total(beam[0]))

    def _extended(self, binding: Binding, mention: Mention) -> list[Binding]:
        taken, found = {_label(*pair) for pair in binding.pairs}, []
        for at, slot in enumerate(self.slots[binding.passed :][:5], binding.passed):
            group, cost = [slot], VALUE * (at - binding.passed)
            if mention.name.startswith(UNNAMED):  # it may be all that is left of the line
                group = [one for one in self.slots[at:] if one.index == slot.index]
                cost += len(group) * (0.2 if mention.name in self.claims else 0.7)
            cost += max(self._misfit(mention, one) for one in group)
            cost += COUNT * self._is_miscounted(mention, slot, binding)
            for earlier, other in binding.pairs[-1:]:
                cost += LINE * ((earlier.line == mention.line) != (other.index == slot.index))
            if cost < math.inf and not taken & {_label(mention, slot), stem(mention.name)}:
                pairs = (*binding.pairs, *((mention, one) for one in group))
                found.append(Binding(binding.cost + cost, at + len(group), pairs))
        return found

    def _misfit(self, mention: Mention, slot: Slot) -> float:
        name, seen = mention.name, self.seen[slot]
        numbers = [x for x in seen if re.fullmatch(r"-?\d+(\.\d+)?", str(x))]
        if "…" in name and slot.is_single:
            return math.inf if len(numbers) == len(seen) else 0.5
        for claim in self.claims.get(stem(name), []):
            match claim:
                case Claim("<=" | "<", (str(), int(high))):
                    fits = len(numbers) == len(seen) and all(float(x) <= high for x in numbers)
                case Claim("<=" | "<", (int(low), str())):
                    fits = len(numbers) == len(seen) and all(float(x) >= low - 1 for x in numbers)
                case Claim("among", _, words) if len(words) > 20 and "".join(words).isalpha():
                    fits = len(numbers) < len(seen)
                case _:
                    fits = True
            if not fits:
                return math.inf
        is_item = re.search(r"_[ij]|…", name) is not None
        is_odd = (
            is_item if slot.is_single else slot.is_list and "_" not in name and not mention.counts
        )
        return 0.7 * mention.is_aside + 0.4 * (is_odd and not name.startswith(UNNAMED))

    def _hints(self, mention: Mention, binding: Binding) -> list[object]:
        """The counts that the text gives for it, in terms of slots."""
        places: dict[Expr, Expr] = {
            x.name: str(slot.variable) for x, slot in binding.pairs if slot.is_single
        }
        counts = [*mention.counts]
        if found := re.fullmatch(r"[^_]*_(\d)…([^,]*)", mention.name):
            counts.append(op("+", op("-", _term(found[2]), int(found[1])), 1))
        cases = str(Variable(CASES, 0))
        known = [
            replaced(x, places) for x in counts if names_in(x) and {*names_in(x)} <= places.keys()
        ]
        return [linear(one) for one in known if cases not in names_in(one)]

    def _is_miscounted(self, mention: Mention, slot: Slot, binding: Binding) -> bool:
        hints, own = self._hints(mention, binding), [_linear(count) for count in slot.counts]
        if slot.is_single:
            return bool(hints) and all(type(x) is int for x in self.seen[slot])
        return bool(hints) and not (
            own and all(one in hints for one in own[: len(hints)]) or own[1:] and own[1] in hints
        )

    def named(self, binding: Binding) -> Layout:
        layout = self.layout
        for mention, slot in binding.pairs:
            slot.label = _label(mention, slot)
            first = re.search(r"_(\d)…", mention.name)
            slot.first = int(first[1]) if first else 1
            is_shared = sum(other == mention for other, _ in binding.pairs) > 1
            is_unsure = not self._hints(mention, binding) and self._has_rival(slot)
            is_miscounted = self._is_miscounted(mention, slot, binding)
            if is_shared or is_unsure or is_miscounted:
                layout.doubted.add(slot)
        return layout

    def _has_rival(self, slot: Slot) -> bool:
        """Whether another number gives its count just as well in the samples."""
        counters = [self.layout.at(one) for count in slot.counts for one in count.variables]
        earlier = [x for x in self.slots if x.is_single and x.index < slot.index]
        return any(
            x is not one and self.seen[x] == self.seen[one] for one in counters for x in earlier
        )


def _term(text: str) -> Expr:
    found = re.fullmatch(r"(\d?)\*?([^\W\d]\w*)([-+]\d)?", text)
    return op("+", op("*", int(found[1] or 1), found[2]), int(found[3] or 0)) if found else 0


def _linear(count: Count) -> object:
    names = [str(one) for one in count.variables]
    term = op("*", *names) if names[1:] else names[0] if names else 0
    return linear(op("+", op("*", count.times, term), count.plus))


def _label(mention: Mention, slot: Slot) -> str:
    name = mention.name
    if "," in name and name[-1].isdigit() and "…" not in name:  # A_{i,1}
        return f"{stem(name)}_{name.rpartition(',')[2]}"
    return name if re.fullmatch(r"[^_]*_(\d+|[a-hl-z]\w*)", name) else stem(name)


def name_commands(layout: Layout, text: str) -> None:
    """From wherever the text spells out a command, as in `2 l r`."""
    text = re.sub(r"[`$\"]", " ", text)
    for verb, index in {(slot.verb, slot.index) for slot in layout.slots if slot.verb is not None}:
        slots = [slot for slot in layout.in_part(index) if slot.verb == verb]
        name = r"[A-Za-z]{1,3}(?:_\{?\w\}?|\d)?"
        form = rf"(?<![\w-]){re.escape(str(verb))}((?: +{name}){{{len(slots)}}})(?![\w-])"
        found = [names_of(one) for one in re.findall(form, text)]
        best = min(found, key=lambda names: max(len(stem(one)) for one in names), default=[])
        for slot, one in zip(slots, best):
            slot.label = one if one[-1].isdigit() else stem(one)


def bind_arguments(reading: Reading, sentences: list[str]) -> Layout:
    """By parameter. The fields of a list's rows are named by a form such as [a, b]."""
    layout = Layout.of(reading)
    for index, parameter in (reading.arguments or {}).items():
        [name], slots = names_of(parameter.replace("_", JOINER)), layout.in_part(index)
        forms = (
            names_of(form)
            for sentence in sentences
            if f"⟦{name}" in sentence
            for form in re.findall(
                r"\[([^\[\]]*,[^\[\]]*)\]",
                re.sub("(?<=[a-z])_", JOINER, plain(sentence)).replace("`", ""),
            )
        )
        aliases = next((one for one in forms if len(one) == len(slots) > 1), [""] * len(slots))
        for slot, alias in zip(slots, aliases):
            slot.label, slot.alias = f"{name}_{slot.field}" if slots[1:] else name, alias
    return layout

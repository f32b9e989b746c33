"""Resolving a statement's claims to the fields that they name, and checking them on every sample.

Each method yields the claims that hold, one by one, and raises Unread at the first that does not.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice, product

from submitkit.draft.evidence import covers, holds, is_graph
from submitkit.draft.expr import Expr, Op, evaluate, has, names_in, offset, op, plus, replaced
from submitkit.draft.reading import Slot
from submitkit.draft.refusal import MALFORMED, require
from submitkit.draft.spec import DIGITS, RELATIONS, Claim, Spec
from submitkit.statement.cells import CELL_RULES, resolve_cell_rule
from submitkit.statement.claims import is_plain, stem
from submitkit.statement.commands import required_command
from submitkit.statement.layout import Layout
from submitkit.statement.outline import SHAPES, has_shape
from submitkit.translation import translatable

GRAPH_KINDS = "tree", "simple", "connected", "rooted", "loopless"
MOST_READINGS = 200  # One claim has several, since each of its names may stand for several fields.
UNKNOWN = translatable("it names something that was not found in the input")
UNSUPPORTED = translatable("the kit does not support this kind of rule")
MISFIT = translatable("as the kit understood it, it does not fit the samples")
ROWS_OR_CELLS = translatable("it is not clear whether it is about each row or the whole grid")
Claims = Iterator[Claim]


@dataclass(frozen=True)
class Resolver:
    layout: Layout
    spec: Spec  # what is known so far

    def resolve(self, claim: Claim) -> Claims:
        if claim.kind in SHAPES:
            require(has_shape(self.layout.reading, claim.kind), MISFIT)
            return iter(())
        if claim.kind in ("loops", "one-way", "kept"):
            return iter([claim])
        if claim.kind == "asked":
            return iter([required_command(self.layout.reading, claim.words[0])])
        if claim.kind in GRAPH_KINDS:
            return self._graph(claim.kind)
        if claim.kind in RELATIONS:
            return self._relation(claim)
        return self._properties(claim, self.layout.find_all(claim.expr))

    def holds(self, claim: Claim) -> bool:
        return holds(self.layout.reading, claim)

    def verified(self, *claims: Claim) -> Claims:
        found = [claim for claim in claims if self.holds(claim)]
        yield from found
        require(len(found) == len(claims), MISFIT)

    def is_covered(self, slot: Slot) -> bool:
        """Check whether the values stated so far for a slot cover all of its sample values."""
        return covers(self.spec.stated_values(slot), slot)

    def never_repeats(self, slot: Slot) -> bool:
        return all(len(set(values)) == len(values) for values in slot.by_case.values())

    def _properties(self, claim: Claim, slots: list[Slot]) -> Claims:
        require(slots, UNKNOWN)
        if claim.kind in ("distinct", "distinct-rows"):
            are_rows = any(isinstance(one, Op) and one.symbol == "tuple" for one in claim.terms)
            yield from self._distinct(slots, are_rows or claim.kind == "distinct-rows")
        elif claim.kind == "alike" and len(slots) == 1:
            yield from self._equal_lengths(slots[0])
        elif claim.kind == "alike":
            lengths = [x for slot in slots for x in self.layout.lengths_of(slot, False)[:1]]
            require(len(lengths) == len(slots), UNSUPPORTED)
            yield from self.verified(*(Claim("==", pair) for pair in combinations(lengths, 2)))
        else:
            yield from (one for slot in slots for one in self._property(claim, slot))

    def _equal_lengths(self, slot: Slot) -> Claims:
        """Claim that a slot's rows or words are equally long, which a number must then give."""
        if not self.layout.reading.counts(slot)[1:]:
            require(slot.is_text and not slot.is_scalar, UNSUPPORTED)
            ties = (Claim("==", (slot.drawn, x.name)) for x in self.layout.reading.scalars)
            found = [*filter(self.holds, ties)]
            require(found, UNSUPPORTED)
            yield found[-1]

    def _property(self, claim: Claim, slot: Slot) -> Claims:
        own = claim._replace(terms=(slot.name,))
        match claim.kind:
            case "among":
                # A legend may go on after it has named all the cells that the samples have.
                is_cell = self.layout.is_grid(slot) and all(len(x) == 1 for x in claim.words)
                if is_cell or not self.is_covered(slot):
                    yield own
            case kind if kind in CELL_RULES:
                yield from self.verified(*resolve_cell_rule(self.layout, self.spec, claim, slot))
                if kind == "unpadded" and slot.is_text and not self.is_covered(slot):
                    yield Claim("among", (slot.name,), tuple(DIGITS))
            case "unrepeating":  # This is said of each list by itself.
                row = self.layout.reading.on_line(slot.line) if self.layout.is_row(slot) else [slot]
                yield from self._distinct(row, are_rows=True)
            case "permutation":
                counts = self.layout.reading.counts(slot)
                require(counts and slot.is_number, UNSUPPORTED)
                first = min([1, *slot.seen])
                ends = (first, slot.name), (slot.name, plus(counts[-1], first - 1))
                yield from self.verified(*(Claim("<=", pair) for pair in ends))
                yield from self._rule(slot, "distinct")
            case _:
                yield from self._rule(slot, "rising")
                strictly = Claim("distinct", (slot.name,))
                if claim.kind == "increasing" and self.holds(strictly):
                    yield strictly

    def _rule(self, slot: Slot, rule: str) -> Claims:
        require(slot.loops and slot.command is None, UNSUPPORTED)
        require(rule == "distinct" or slot.is_number, UNSUPPORTED)
        return self.verified(Claim(rule, (slot.name,)))

    def _distinct(self, slots: list[Slot], are_rows: bool) -> Claims:
        """Claim that values are distinct.

        For several fields, that may mean within a row or between rows: each that holds is kept.
        """
        unequal = [Claim("!=", (a.name, b.name)) for a, b in combinations(slots, 2)]
        if len(slots) == 1 and slots[0].is_scalar:
            yield from self._distinct_within(slots[0])
        elif all(slot.is_scalar for slot in slots):
            require(not are_rows, UNSUPPORTED)
            yield from self.verified(*unequal)
        elif len(slots) == 1:
            is_grid = self.layout.reading.counts(slots[0])[1:]
            require(not is_grid, ROWS_OR_CELLS)
            yield from self._rule(slots[0], "distinct")
        else:
            for slot in slots if len({slot.line for slot in slots}) > 1 else ():
                yield from self._rule(slot, "distinct")  # each list, at least
            self._require_row(slots)
            known = {frozenset(x.terms) for x in self.spec.relations if x.kind in ("<", "!=")}
            is_new = any(frozenset(x.terms) not in known for x in unequal)
            is_within = not are_rows and is_new and all(map(self.holds, unequal))
            yield from unequal if is_within else self._distinct_rows(slots)

    def _require_row(self, slots: Sequence[Slot]) -> None:
        is_row = len({slot.line for slot in slots}) == 1 and self.layout.is_row(slots[0])
        require(is_row and slots[0].loops, UNSUPPORTED)

    def _distinct_rows(self, slots: Sequence[Slot]) -> Claims:
        self._require_row(slots)
        in_order = sorted(slots, key=lambda slot: slot.column)
        return self.verified(Claim("distinct", tuple(slot.name for slot in in_order)))

    def _graph(self, kind: str) -> Claims:
        reading, test = self.layout.reading, "acyclic" if kind == "tree" else kind
        is_one_way = kind == "simple" and any(x.kind == "one-way" for x in self.spec.claims)
        test = "simple and directed" if is_one_way else test
        lists = [x for x in self.layout.slots if x.is_list and offset(x.loop_counts[0]) == -1]
        bounded = {x.terms[0] for x in self.spec.relations if isinstance(x.terms[1], str)}
        for u, v in sorted(reading.pairs, key=lambda pair: pair[1].name not in bounded):
            is_first = not any(one.line < u.line for one in lists)
            is_short = offset(u.loop_counts[0]) == -1
            if is_graph(u, v, test) and (is_short or (kind != "tree" and is_first)):
                for a, b in (x for x in reading.pairs if self._are_counted_alike(u, x[0])):
                    rules = ["simple", "connected"] if kind == "tree" else [kind]
                    if is_one_way:
                        rules.append("directed")
                    yield from (Claim(x, (a.name, b.name)) for x in rules if is_graph(a, b, test))
                return
        # A list of n - 1 numbers gives a tree by its parents.
        is_parents = kind in ("tree", "connected") and len(lists) == 1 and lists[0].is_number
        require(is_parents, MISFIT)
        name, earlier = lists[0].name, plus(op("index", lists[0].loops[0].name), 1)
        yield from self.verified(Claim("<=", (1, name)), Claim("<=", (name, earlier)))

    def _are_counted_alike(self, u: Slot, other: Slot) -> bool:
        """Check whether two blocks of pairs are counted alike, as two graphs by M_1 and M_2."""

        def size(slot: Slot) -> list[object]:
            labels = (self.layout.reading.by_name[x].label for x in names_in(slot.loop_counts[0]))
            return [offset(slot.loop_counts[0]), *map(stem, labels)]

        return u.line <= other.line and size(u) == size(other)

    def _relation(self, claim: Claim) -> Claims:
        widths = {len(_members(term)) for term in claim.terms}
        require(len(widths) == 1, UNSUPPORTED)
        slots = [slot for name in claim.names for slot in self.layout.find(name)]
        items = [x for x in claim.names if any(one.loops for one in self.layout.find(x))]
        fields = {name for slot in slots for name in (slot.label, slot.alias)}  # such as x_1
        subscripts = {_subscript(name) for name in items if name not in fields} - {""}
        is_on_digits = is_plain(claim) and {*claim.terms} & {*range(10)}
        if has(claim.expr, "len") and claim.names[1:]:
            yield from self.verified(*self.interpretations(claim.expr))
        elif len(subscripts) > 1:
            yield from self._between_items(claim, items)
        elif len({*claim.names}) == len(slots) == 2 and slots[0] is slots[1]:
            is_unequal = claim.kind == "!=" and {*claim.terms} == {*claim.names}
            require(is_unequal, UNSUPPORTED)
            yield from self._distinct_within(slots[0])
        elif is_on_digits and not has(claim.expr, "len", "abs") and self._is_spelled(slots):
            allowed = (x for x in DIGITS if evaluate(claim.expr, {claim.names[0]: int(x)}))
            yield Claim("digits", (slots[0].name,), tuple(allowed))
        elif claim.terms[0] in (0, 1) and _is_numeral(slots) and claim.terms[1] in claim.names:
            yield from self._property(Claim("unpadded"), slots[0])
        else:
            require(claim.kind != "==" or subscripts <= {*"ijkq"}, UNSUPPORTED)
            yield from self.verified(*self.interpretations(claim.expr))

    def _is_spelled(self, slots: list[Slot]) -> bool:
        """Check whether the first slot is a word that the format shows letter by letter."""
        return bool(slots) and slots[0].name in self.layout.lengths

    def _distinct_within(self, slot: Slot) -> Claims:
        """Claim that a word's letters or a line's items differ: S_1 != S_2, A_{i,j} != A_{i,k}."""
        if slot.is_text:
            return self.verified(Claim("unrepeated", (slot.name,)))
        require(slot.repeats_inline, UNSUPPORTED)
        return self._rule(slot, "distinct")

    def _between_items(self, claim: Claim, names: list[str]) -> Claims:
        """Resolve a relation between the items of a list.

        Examples are A_i != A_j, A_i < A_{i+1} and (u_i, v_i) != (u_j, v_j).
        """
        left, right = map(_members, claim.terms)
        is_simple = [*left, *right] == names and all(len(self.layout.find(x)) == 1 for x in names)
        require(is_simple and claim.kind != "==", UNSUPPORTED)
        slots, others = ([self.layout.find(str(x))[0] for x in side] for side in (left, right))
        is_grid = self.layout.reading.counts(slots[0])[1:]
        is_reversed = slots[1:] and slots == others[::-1]
        require(claim.kind != "!=" or not is_grid, ROWS_OR_CELLS)
        is_alike = (slots == others or is_reversed) and (claim.kind == "!=" or not slots[1:])
        require(is_alike, UNSUPPORTED)
        a, b = map(_subscript, names[:: len(slots)])
        if slots[1:]:
            yield from self._graph("simple") if is_reversed else self._distinct_rows(slots)
            return
        if claim.kind != "!=":
            is_rising = "-" in a or "+" in b or (a, b) == ("i", "j")
            yield from self._rule(slots[0], "rising" if is_rising else "falling")
        if claim.kind != "<=":
            yield from self._rule(slots[0], "distinct")

    def interpretations(self, relation: Expr) -> list[Claim]:
        """Put a relation in the tree's names, once for each field that a name may stand for."""
        leaves = dict.fromkeys(_leaves(relation))
        options = [self.layout.meanings(leaf, [*leaves]) for leaf in leaves]
        if any(one is None for one in options):  # It may only say how far a subscript runs.
            named = self.layout.find_all(*(x for x in leaves if isinstance(x, str) and "_" in x))
            counts = self.layout.reading.counters
            require(all(x.is_scalar or x.name in counts for x in named), UNSUPPORTED)
            return []
        lists = [one or [] for one in options]
        several = {len(one) for one in lists if len(one) > 1}
        picks: Iterator[tuple[Expr, ...]] = product(*lists)
        if len(several) == 1 and sum(len(one) > 1 for one in lists) > 1:  # x_i < y_i, for each i
            picks = zip(*(one * (min(several) if len(one) == 1 else 1) for one in lists))
        if not self._is_one_command([term for one in lists for term in one]):
            picks = (x for x in product(*lists) if self._is_one_command(x))
        found = [replaced(relation, dict(zip(leaves, x))) for x in islice(picks, MOST_READINGS)]
        require(0 < len(found) < MOST_READINGS, UNKNOWN)
        return [Claim.of(one) for one in found if isinstance(one, Op)]

    def _is_one_command(self, terms: Sequence[Expr]) -> bool:
        return len({slot.command for slot in self.layout.find_all(*terms)} - {None}) < 2


def _is_numeral(slots: list[Slot]) -> bool:
    """Check whether the slots are one number that is so long that it is treated as a word."""
    return len(slots) == 1 and slots[0].is_text and all(map(str.isdecimal, slots[0].seen))


def _members(term: Expr) -> tuple[Expr, ...]:
    return term.operands if isinstance(term, Op) and term.symbol == "tuple" else (term,)


def _subscript(name: str) -> str:
    """Return which item a name means: "i" for A_i and for A_{i,j}, and "" for a whole list."""
    subscript = name[len(stem(name)) + 1 :]
    return "" if "…" in subscript else subscript.partition(",")[0]


def _leaves(expr: Expr) -> Iterator[Expr]:
    """Yield the names in an expression, each with any len, abs or item around it."""
    if isinstance(expr, Op):
        require(expr.operands, MALFORMED)
        inner = expr.operands[0]
        is_item = isinstance(inner, Op) and inner.symbol == "item"
        if expr.symbol in ("len", "abs", "item") and (isinstance(inner, str) or is_item):
            require(len(names_in(expr)) == 1, UNKNOWN)
            yield expr
        else:
            require(expr.symbol not in ("len", "item"), UNSUPPORTED)
            yield from (leaf for one in expr.operands for leaf in _leaves(one))
    elif isinstance(expr, str):
        yield expr

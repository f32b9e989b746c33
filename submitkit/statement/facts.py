"""Claims tied to the slots that they name. Only those that every sample bears out are kept."""

import math
import operator
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import chain, combinations, compress, product
from typing import Any

from submitkit.draft import invariants as keep
from submitkit.draft.shape import Count, Form, Record
from submitkit.draft.spec import OPERATORS, Expr, Op, Rule, evaluate, op, plus, replaced
from submitkit.statement.claims import RELATIONS, Claim, Unread, has, require, stem
from submitkit.statement.language import DIGITS
from submitkit.statement.ranges import power
from submitkit.statement.slots import HEAD, Layout, Slot

EXACT = OPERATORS | {"/": Fraction, "**": power, "<": operator.lt}
GRAPH_RULES: dict[str, tuple[list[Rule], Callable[[keep.Edges], bool]]] = {
    "tree": ([Rule.SIMPLE, Rule.CONNECTED], lambda edges: keep.joins(edges) == len(edges)),
    "simple": ([Rule.SIMPLE], keep.simple),
    "connected": ([Rule.CONNECTED], lambda edges: keep.joins(edges) >= len({*chain(*edges)}) - 1),
    "rooted": ([Rule.ROOTED], keep.rooted),
    "loopless": ([], keep.no_loops),
}
MOST_READINGS = 200  # of one claim, whose names may each stand for several slots


class Facts:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.records = layout, layout.reading.records
        self.relations: list[Op] = []  # in the checker's names
        self.rules: dict[int, set[Rule]] = defaultdict(set)  # by part
        self.keys: dict[int, list[tuple[int, ...]]] = defaultdict(list)
        self.graphs: set[int] = set()  # the parts that are said to be edges
        self.words: dict[Slot, list[str]] = defaultdict(list)  # its letters, or all its values
        self.marks: dict[Slot, list[str]] = defaultdict(list)  # letters that it has for certain
        self.unique: dict[Slot, list[str]] = defaultdict(list)  # those of them that it has once
        self.unrepeated: set[Slot] = set()  # the words that have no letter twice

    @cached_property
    def slots(self) -> dict[str, Slot]:
        return {slot.name: slot for slot in self.layout.slots}

    def add(self, claim: Claim) -> None:
        """Raises Unread, having kept whatever part of it holds."""
        if claim.kind in GRAPH_RULES:
            self._graph(claim.kind)
        elif claim.kind in RELATIONS:
            self._relation(claim)
        else:
            self._properties(claim, list(dict.fromkeys(self.layout.find_all(claim.whole))))

    def _properties(self, claim: Claim, slots: list[Slot]) -> None:
        require(slots)
        if claim.kind in ("distinct", "distinct-rows"):
            are_rows = any(isinstance(one, Op) and one.symbol == "tuple" for one in claim.terms)
            self._distinct(slots, are_rows or claim.kind == "distinct-rows")
        elif claim.kind == "alike" and len(slots) == 1:
            self._even(slots[0])
        elif claim.kind == "alike":
            lengths = [x for slot in slots for x in self.layout.lengths_of(slot, False)[:1]]
            require(len(lengths) == len(slots) > 1)
            self.relate(*(op("==", *pair) for pair in combinations(lengths, 2)))
        else:
            for slot in slots:
                self._property(claim, slot)

    def _even(self, slot: Slot) -> None:
        """Its rows or its words are all as long, which some number of the shape must give."""
        if slot.counts[1:]:
            return
        require(slot.is_text and not slot.is_single)
        numbers = [x for x in self.layout.slots if x.is_single and not x.is_text]
        ties = [*filter(self.holds, (op("==", slot.unknown, x.name) for x in numbers))]
        require(ties)
        self.relate(ties[-1])

    def _property(self, claim: Claim, slot: Slot) -> None:
        match claim.kind:
            case "among":
                self.words[slot] += [] if self.is_covered(slot) else claim.words
            case "unpadded":  # which a number is anyway
                require(not slot.is_text)
            case "once" | "present":
                most = 1 if claim.kind == "once" else math.inf
                texts = ["".join(map(str, slot.values(record))) for record in self.records]
                require(
                    all(1 <= text.count(mark) <= most for text in texts for mark in claim.words)
                )
                require((slot.part.is_column or slot.is_single) and slot.is_text)
                self.unique[slot] += claim.words if claim.kind == "once" else ()
                self.marks[slot] += claim.words
            case "permutation":
                require(not (slot.is_single or slot.is_text) and bool(slot.counts))
                first, length = min(1, *self.layout.seen(slot)), self.layout.count(slot.counts[-1])
                self.relate(
                    op("<=", first, slot.name), op("<=", slot.name, plus(length, first - 1))
                )
                self._rule(slot, Rule.DISTINCT)
            case _:
                self._rule(slot, Rule.RISING)
                lists = (one for record in self.records for one in slot.lists(record))
                if claim.kind == "increasing" and all(map(keep.distinct, lists)):
                    self._rule(slot, Rule.DISTINCT)

    def is_covered(self, slot: Slot) -> bool:
        """Whether its words so far are enough for the samples."""
        return self.covers(self.words.get(slot, ()), slot)

    def covers(self, given: Sequence[str], slot: Slot) -> bool:
        """As its values, or as their letters."""
        seen, words = set(map(str, self.layout.seen(slot))), set(given)
        return bool(words) and (seen <= words or (slot.is_text and set("".join(seen)) <= words))

    def never_repeats(self, slot: Slot) -> bool:
        return all(keep.distinct(slot.values(record)) for record in self.records)

    def _rule(self, slot: Slot, rule: Rule) -> None:
        tests = {
            Rule.DISTINCT: keep.distinct,
            Rule.RISING: keep.ascending,
            Rule.FALLING: keep.descending,
        }
        lists = [one for record in self.records for one in slot.lists(record)]
        lists = [list(map(str, one)) for one in lists] if slot.is_text else lists
        require(not slot.is_single and slot.verb is None and all(map(tests[rule], lists)))
        if rule is not Rule.DISTINCT:
            require(slot.is_spread or slot.field == 0)
        elif not (slot.is_spread or slot.part.is_column):
            self.keys[slot.index].append((slot.field,))
        self.rules[slot.index].add(rule)

    def _distinct(self, slots: list[Slot], are_rows: bool) -> None:
        """Of several fields, it may mean within a row or between rows: each that holds is kept."""
        parts = {slot.index for slot in slots}
        unequal = [op("!=", a.name, b.name) for a, b in combinations(slots, 2)]
        if len(slots) == 1 and slots[0].is_single:
            self._within(slots[0])
        elif all(slot.is_single for slot in slots):
            require(bool(unequal) and not are_rows)
            self.relate(*unequal)
        elif len(slots) == 1:
            is_grid = slots[0].part.form is Form.ROW and slots[0].part.rows
            require(not is_grid)  # in each row, or in all?
            self._rule(slots[0], Rule.DISTINCT)
        else:
            for slot in slots if len(parts) > 1 else ():  # each list, at least
                self._rule(slot, Rule.DISTINCT)
            require(len(parts) == 1 and slots[0].part.form is Form.FIELDS)
            is_within = not are_rows and all(map(self.holds, unequal))
            self.relations += unequal if is_within else []
            if are_rows or not is_within:
                self._distinct_rows(slots)

    def _distinct_rows(self, slots: Sequence[Slot]) -> None:
        require(len({slot.index for slot in slots}) == 1 and slots[0].part.form is Form.FIELDS)
        require(all(keep.distinct([*zip(*(x.values(r) for x in slots))]) for r in self.records))
        self.rules[slots[0].index].add(Rule.DISTINCT)
        self.keys[slots[0].index].append(tuple(slot.field for slot in slots))

    def edges(self, index: int) -> list[keep.Edges]:
        return [[(line[0], line[1]) for line in record[index]] for record in self.records]

    def _graph(self, kind: str) -> None:
        rules, test = GRAPH_RULES[kind]
        parts = self.layout.reading.shape.parts
        # A list of n - 1 numbers gives a tree by its parents.
        lists = [x for x in self.layout.slots if x.is_list and x.counts and x.counts[0].plus == -1]
        bounded = {x.operands[0] for x in self.relations if isinstance(x.operands[1], str)}
        for index in sorted(
            self.layout.pairs(), key=lambda i: self.layout.in_part(i)[1].name not in bounded
        ):
            rows = parts[index].rows
            is_short = isinstance(rows, Count) and rows.plus == -1
            is_first = not any(x.is_list and x.index < index for x in lists)
            if all(map(test, self.edges(index))) and (is_short or (kind != "tree" and is_first)):
                for one in filter(lambda x: self._are_twins(index, x), self.layout.pairs()):
                    if all(map(test, self.edges(one))):
                        self.graphs.add(one)
                        self.rules[one].update(rules)
                return
        require(kind in ("tree", "connected") and len(lists) == 1 and not lists[0].is_text)
        require(lists[0].first == 2 or all(keep.parents(lists[0].values(r)) for r in self.records))
        self.rules[lists[0].index].add(Rule.PARENTS)

    def _are_twins(self, index: int, other: int) -> bool:
        """Two blocks of pairs that are counted alike, as by M_1 and M_2, are two graphs."""

        def size(part: int) -> list[object]:
            [count] = self.layout.in_part(part)[0].counts
            return [count.plus, *(stem(self.layout.at(x).label) for x in count.variables)]

        return index <= other and size(index) == size(other)

    def _relation(self, claim: Claim) -> None:
        widths = {len(_members(term)) for term in claim.terms}
        require(len(widths) == 1)  # a value is not compared with a set of them
        slots = self.layout.find_all(claim.whole)
        items = [x for x in claim.names if any(not one.is_single for one in self.layout.find(x))]
        fields = {name for slot in slots for name in (slot.label, slot.alias)}  # such as x_1
        places = {_place(name) for name in items if name not in fields} - {""}
        if len(places) > 1:
            self._between_items(claim, items)
        elif len({*claim.names}) == len(slots) == 2 and slots[0] is slots[1]:
            require(claim.kind == "!=" and {*claim.terms} == {*claim.names})
            self._within(slots[0])
        elif (
            claim.is_plain
            and {*claim.terms} & {*range(10)}
            and not has(claim.whole, "len", "abs")
            and slots
            and slots[0] in self.layout.lengths
        ):
            self._digits(slots[0], claim)
        else:
            require(claim.kind != "==" or places <= {*"ijkq"})
            self.relate(*self.readings(claim.whole))

    def _within(self, slot: Slot) -> None:
        """S_1 != S_2 or A_{i,j} != A_{i,k}: the letters of a word or the items of a line differ."""
        if slot.is_text:
            require(all(keep.distinct(str(word)) for word in self.layout.seen(slot)))
            self.unrepeated.add(slot)
        else:
            require(slot.is_spread)
            self._rule(slot, Rule.DISTINCT)

    def _digits(self, slot: Slot, claim: Claim) -> None:
        """A bound on each letter of a word."""
        digits = self.words[slot] or DIGITS
        fits = (
            evaluate(claim.whole, {claim.names[0]: int(x)}, EXACT) for x in digits if x in DIGITS
        )
        self.words[slot] = list(compress(digits, fits))

    def _between_items(self, claim: Claim, names: list[str]) -> None:
        """A_i != A_j, A_i < A_{i+1}, (u_i, v_i) != (u_j, v_j)."""
        left, right = map(_members, claim.terms)
        require([*left, *right] == names and all(len(self.layout.find(x)) == 1 for x in names))
        slots, others = ([self.layout.find(str(x))[0] for x in side] for side in (left, right))
        require(len(slots) == len(others) > 0)
        require(claim.kind != "!=" or not slots[0].counts[1:])  # a grid's rule is one of each row
        a, b = map(_place, names[:: len(slots)])
        is_reversed = slots[1:] and slots == others[::-1]
        require((slots == others or is_reversed) and (claim.kind == "!=" or not slots[1:]))
        require(claim.kind != "==")
        if is_reversed:
            self._graph("simple")
        elif slots[1:]:
            self._distinct_rows(slots)
        elif claim.kind != "!=":
            is_rising = "-" in a or "+" in b or (a, b) == ("i", "j")
            self._rule(slots[0], Rule.RISING if is_rising else Rule.FALLING)
        if claim.kind != "<=" and not slots[1:]:
            self._rule(slots[0], Rule.DISTINCT)

    def readings(self, relation: Expr) -> list[Op]:
        """It in the checker's names, once for each slot that a name may stand for."""
        leaves = dict.fromkeys(_leaves(relation))
        options = [self.layout.meanings(leaf, [*leaves]) for leaf in leaves]
        if any(one is None for one in options):  # it may only say how far a subscript runs
            counts = {x for slot in self.layout.slots for x in self.layout.times(slot)}
            items = (x for x in leaves if isinstance(x, str) and "_" in x)
            named = (slot for x in items for slot in self.layout.find(x))
            require(all(slot.is_single or slot.name in counts for slot in named))
            return []
        lists = [one or [] for one in options]
        several = {len(one) for one in lists if len(one) > 1}
        picks: Iterator[tuple[Expr, ...]] = product(*lists)
        if len(several) == 1 and sum(len(one) > 1 for one in lists) > 1:  # x_i < y_i, for each i
            picks = zip(*(one * (min(several) if len(one) == 1 else 1) for one in lists))
        found = [
            replaced(relation, dict(zip(leaves, x))) for x, _ in zip(picks, range(MOST_READINGS))
        ]
        require(0 < len(found) < MOST_READINGS)
        return [one for one in found if isinstance(one, Op)]

    def relate(self, *relations: Op) -> None:
        kept = [one for one in relations if self.holds(one)]
        self.relations += kept
        require(len(kept) == len(relations))

    def holds(self, relation: Op) -> bool:
        try:
            return all(all(self._values(relation, record)) for record in self.records)
        except (TypeError, ValueError, ArithmeticError, Unread):
            return False

    def _values(self, expr: Expr, record: Record) -> list[Any]:
        """One for each item of the lists in it."""
        if isinstance(expr, Op) and expr.symbol == "sum":
            return [sum(self._values(expr.operands[0], record))]
        if isinstance(expr, Op) and expr.symbol == "index":
            return [*range(len(self.layout.in_part(int(str(expr.operands[0])))[0].values(record)))]
        if isinstance(expr, Op):
            columns = [self._values(one, record) for one in expr.operands]
            length = next((len(one) for one in columns if len(one) != 1), 1)
            rows = zip(*(one * length if len(one) == 1 else one for one in columns), strict=True)
            return [EXACT[expr.symbol](*row) for row in rows]
        if isinstance(expr, int):
            return [expr]
        slot = self.slots[expr]
        if slot.index == HEAD:
            return self.layout.seen(slot)
        return [x if slot.is_text or type(x) is int else Fraction(x) for x in slot.values(record)]


def _members(term: Expr) -> tuple[Expr, ...]:
    return term.operands if isinstance(term, Op) and term.symbol == "tuple" else (term,)


def _place(name: str) -> str:
    """Which item it is: "i" for A_i and for A_{i,j}, and nothing for all of them."""
    subscript = name[len(stem(name)) + 1 :]
    return "" if "…" in subscript else subscript.partition(",")[0]


def _leaves(expr: Expr) -> Iterator[Expr]:
    """The names in it, each with any len, abs or item around it."""
    if isinstance(expr, Op):
        require(expr.operands)
        inner = expr.operands[0]
        is_named = isinstance(inner, str) or (isinstance(inner, Op) and inner.symbol == "item")
        if expr.symbol in ("len", "abs", "item") and is_named:
            yield expr
        else:
            require(expr.symbol not in ("len", "item"))
            yield from (leaf for one in expr.operands for leaf in _leaves(one))
    elif isinstance(expr, str):
        yield expr

"""The constraints on a Spec's integers, solved for each one's range in terms of earlier ones."""

import math
from collections.abc import Iterator
from functools import cached_property

from submitkit.draft.expr import Expr, Op, has, names_in, op, plus, product_of, replaced
from submitkit.draft.ranges import Range, Solver
from submitkit.draft.reading import Slot
from submitkit.draft.refusal import INEXPRESSIBLE, require
from submitkit.draft.spec import RELATIONS, Claim, Spec

LARGEST_SIZE = 10**7  # A number that may be larger is an amount, even if it bounds a list's values.


def constant(claim: Claim) -> str:
    """Return the name that stands for a guessed bound until the checker's names are chosen."""
    return f"{claim.names[0]} {claim.kind}"


def pairs_of(n: Expr, is_directed: bool = False) -> Expr:
    pairs = op("*", n, plus(n, -1))
    return pairs if is_directed else op("//", pairs, 2)


class ConstraintSystem:
    """The relations between the integers of a Spec, in the form that the Solver takes.

    With `is_editable`, guessed bounds are names, and no range may rest on their present values.
    """

    def __init__(self, spec: Spec, is_editable: bool = False) -> None:
        self.spec, self.reading, self.is_editable = spec, spec.reading, is_editable
        self.slots = [slot for slot in self.reading.slots if spec.is_ranged(slot)]
        self.exact_sums = [
            x for x in self.slots if any(_constrains_sum(y.expr, x) for y in spec.relations)
        ]
        if self.reading.arguments is not None:  # Arguments may be drawn in any order.
            self.slots.sort(key=lambda x: (not x.is_scalar, x.is_scalar and not self.is_size(x)))

    def is_size(self, slot: Slot) -> bool:
        """Check whether a slot is a size, which is kept small in small inputs."""
        return slot.is_text or slot.name in self.sizes

    @cached_property
    def sizes(self) -> set[str]:
        """The fields that count something, give a word's length, or have a small bounded sum."""
        named, names = self.reading.by_name, set(self.reading.counters)
        for claim in self.spec.claims:
            scalars = [x for x in claim.names if x in named and named[x].is_scalar]
            match claim:
                case Claim("edges" | "within") if named[claim.names[0]].loops:
                    names.update(scalars)
                case Claim("==") if has(claim.expr, "len"):
                    names.update(x for x in claim.names if x in named)
                case Claim("<=" | "<", (Op("sum", (term,)), int(total))) if total <= LARGEST_SIZE:
                    names.update(x for x in names_in(term) if not named[x].repeats_inline)
        return names

    @cached_property
    def totals(self) -> dict[str, Expr]:
        """The bound on each field's sum over the loop around it, if its sum has no other rule."""
        found: dict[str, Expr] = {}
        for claim in self.spec.relations:
            if sum_bound := self._sum_bound(claim):
                slot, total = sum_bound
                outer = [loop.count for loop in slot.all_loops[:-1]]
                if not isinstance(total, int):  # A variable bound belongs to one test case.
                    outer = slot.loop_counts[:-1]
                total = op("//", total, product_of(outer)) if outer else total
                earlier = found.get(slot.name, total)
                found[slot.name] = total if earlier == total else op("min", earlier, total)
        return found

    def _sum_bound(self, claim: Claim) -> tuple[Slot, Expr] | None:
        match claim:
            case Claim("<=" | "<" as kind, (Op("sum", (term,)), total)) if not has(total, "sum"):
                for slot in self.slots:
                    is_repeated = slot.all_loops if isinstance(total, int) else slot.loops
                    if term == slot.drawn and is_repeated and slot not in self.exact_sums:
                        return slot, plus(total, -1 if kind == "<" else 0)
        return None

    def solver(self) -> Solver:
        order: list[Expr] = []
        for slot in self.slots:
            order += [*(op("index", loop.name) for loop in slot.loops), slot.drawn]
            if slot in self.exact_sums:
                order.append(op("sum", slot.name))
        solver = Solver([*dict.fromkeys(order)])
        for claim in (x for x in self.spec.claims if x.kind in ("least", "most")):
            is_count = claim.kind == "least" and self.is_size(self.reading.by_name[claim.names[0]])
            low = min(1, *claim.words) if is_count else -math.inf
            solver.spans[constant(claim)] = low, math.inf
        solver.add(*(one for claim in self.spec.claims for one in self.relations(claim)))
        solver.add(*self._structure())
        for name, total in self.totals.items():  # The least values must not add up to more.
            slot = self.reading.by_name[name]
            if (low := solver.spans[slot.drawn][0]) > 0:
                solver.add(op("<=", op("*", low, slot.all_loops[-1].count), total))
        return solver

    def relations(self, claim: Claim) -> Iterator[Op]:
        if claim.kind in ("least", "most"):
            bound = constant(claim) if self.is_editable else claim.words[0]
            number = claim.terms[0]
            yield op("<=", bound, number) if claim.kind == "least" else op("<=", number, bound)
        elif claim.kind == "within":
            yield op("<=", *claim.terms)
        elif claim.kind == "edges":
            yield from self._graph_relations(claim)
        elif sum_bound := self._sum_bound(claim):
            yield op("<=", sum_bound[0].drawn, sum_bound[1])
        elif claim.kind in RELATIONS:
            yield self._without_sums(claim.expr)

    def _without_sums(self, relation: Op) -> Op:
        """Rewrite a bound on a sum as a bound on each term, by sharing it out evenly."""
        if any(_constrains_sum(relation, slot) for slot in self.slots):
            return relation
        match relation:
            case Op("<=" | "<" as symbol, (Op("sum", (term,)), total)):
                slots = [
                    self.reading.by_name[x] for x in names_in(term) if x in self.reading.by_name
                ]
                loops = (x.all_loops if isinstance(total, int) else x.loops for x in slots)
                times = [loop.count for loop in max(loops, key=len, default=())]
                relation = op(symbol, product_of([term, *times]), total)
            case Op("<=", (int(low), Op("sum", (term,)))):
                relation = op("<=", low, term)
        require(not has(relation, "sum"), INEXPRESSIBLE)
        return relation

    def _graph_relations(self, edges: Claim) -> Iterator[Op]:
        """Yield what a graph's rules require of its numbers of vertices and edges."""
        u, n = self.reading.by_name[edges.names[0]], edges.terms[2]
        m, rules = (
            u.loop_counts[0],
            {x.kind: x for x in self.spec.claims if x.terms == edges.terms[:2]},
        )
        is_simple = "simple" in rules and not rules["simple"].is_guessed
        yield op("<=", 1 if is_simple or "lone" in rules or "loopless" not in rules else 2, n)
        if m == plus(n, -1):
            return
        if is_simple:
            yield op("<=", m, pairs_of(n, "directed" in rules))
        if "connected" in rules:
            yield op("<=", plus(n, -1), m)
        if "rooted" in rules:
            yield op("<=", m, plus(n, -1))

    def _structure(self) -> Iterator[Op]:
        for loop in {loop: None for slot in self.reading.slots for loop in slot.all_loops}:
            if not has(loop.count, "index"):
                yield op("<=", int(loop.is_cases), loop.count)
        for slot in self.slots:
            for loop in slot.loops:
                index = op("index", loop.name)
                yield from (op("<=", 0, index), op("<", index, op("max", 1, loop.count)))
            if slot.is_text:
                is_among_others = self.reading.arguments is None and (
                    slot.repeats_inline or not slot.is_alone
                )
                # Among other values on a line, an empty word could not be seen.
                yield op("<=", int(is_among_others), slot.drawn)

    def _room_for_sums(self, solver: Solver) -> Iterator[Op]:
        """Keep each required sum within what its list can reach, as the list is adjusted to it."""
        for slot in self.exact_sums:
            (low, high), total = solver.spans[slot.name], op("sum", slot.name)
            require(math.isfinite(high - low), INEXPRESSIBLE)
            yield op("<=", op("*", low, slot.loop_counts[0]), total)
            yield op("<=", total, op("*", high, slot.loop_counts[0]))

    def solve(self) -> tuple[dict[Expr, Range], set[str]]:
        """Return the range of each number, and the names of the sizes.

        A size's lower bound and the upper bound of a list's values count as sizes, since they too
        are small in a small input.
        """
        solver, sizes = self.solver(), set(self.sizes)
        solver.add(*self._room_for_sums(solver))
        ranges, scalars = solver.solve(), {x.name: x for x in self.slots if x.is_scalar}
        for slot in reversed(self.slots):
            found, is_size = ranges[slot.drawn], slot.is_text or slot.name in sizes
            bounds = found.lows if is_size else [] if slot.is_scalar else found.highs
            for name in scalars.keys() & names_in(*bounds):
                if is_size or solver.spans[scalars[name].drawn][1] <= LARGEST_SIZE:
                    sizes.add(name)
        return ranges, sizes


def _constrains_sum(relation: Op, slot: Slot) -> bool:
    """Check whether a relation asks more of a list's sum than to stay below a bound."""
    total = op("sum", slot.name)
    is_upper_bound = "<" in relation.symbol and relation.operands[0] == total
    return slot.is_list and not is_upper_bound and replaced(relation, {total: 0}) != relation

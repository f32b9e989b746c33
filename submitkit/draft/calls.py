"""Writing the call of `x` that gives one field, with its bounds and rules. It infers nothing."""

from submitkit.draft.constraints import ConstraintSystem, constant, pairs_of
from submitkit.draft.expr import Expr, evaluate, names_in, op, plus, replaced
from submitkit.draft.formatting import call, literal
from submitkit.draft.ranges import from_linear, linear
from submitkit.draft.reading import Slot
from submitkit.draft.refusal import INEXPRESSIBLE, require
from submitkit.draft.scope import Scope
from submitkit.draft.spec import GRAPH_RULES, Claim
from submitkit.draft.tree import Hidden

SUM = "SUM_MAX"


class CallWriter(Scope):
    def value_call(self, slot: Slot) -> str:
        """Write the call that gives one value of a slot."""
        spec = self.spec
        for claim in spec.about(slot, "member"):
            return call("pick", self.list_of(self.reading.by_name[claim.names[1]]))
        if spec.about(slot, "options"):
            words = self.words(slot)
            return call("pick", words[1:-1] if words.startswith("[") else f"*{words}")
        for claim in spec.about(slot, "decimal"):
            bounds = [self.constant(claim, end) for end in ("MIN", "MAX") if claim.is_guessed]
            return call("decimal", *bounds, *map(literal, claim.words[len(bounds) :]))
        if slot.is_text:
            once, distinct = self._marks(slot), bool(spec.about(slot, "unrepeated"))
            rules = {
                "once": once,
                "distinct": distinct,
                "lone": spec.about(slot, "spaced") and '" "',
            }
            return call("word", self.length(slot), self.words(slot), **rules)
        if slot.name in self.sizes and not spec.about(slot, "rising", "falling"):
            options: dict[str, object] = {"total": self.total(slot), "where": self.where(slot)}
            if isinstance(slot.node, Hidden):
                options["width_of" if slot.node.is_width else "length_of"] = slot.node.argument
            return call("size", *self.bounds(slot), **options)
        digits = "".join(map(str, spec.words(slot, "padded")))
        return call("int", *self.bounds(slot), **self.rules(slot), digits=digits)

    def graph(self, u: Slot, count: str) -> str:
        [edges] = self.spec.about(u, "edges")
        n, first = edges.terms[2:]
        rules = {claim.kind: claim for claim in self.spec.about(u, *GRAPH_RULES)}
        shape: dict[str, object] = {rule: rule in rules for rule in ("rooted", "ordered")}
        shape["first"] = "" if first else "0"
        if u.loop_counts[0] == plus(n, -1) and "connected" in rules:
            return call("tree", self.code(n, u), **shape)
        simple = "simple" in rules and self._if_room(rules["simple"], u.loop_counts[0], pairs_of(n))
        loops = "False" if "loopless" in rules and simple is not True else ""
        if any(self.spec.words(u, "lone")):  # The edges of a single vertex can only be loops.
            loops, has_two = f"{self.code(n, u)} == 1", f"{self.code(n, u)} > 1"
            simple = has_two if simple is True else simple and f"{has_two} and {simple}"
        kind = {
            "directed": "directed" in rules or "dag" in rules,
            "acyclic": "dag" in rules,
            "simple": simple,
            "connected": "connected" in rules,
        }
        return call("edges", self.code(n, u), count, **kind, loops=loops, **shape)

    def grid(self, slot: Slot, height: str, width: str) -> str:
        if self.spec.about(slot, "letters"):
            cells = self.words(slot)
        elif self.spec.about(slot, "options"):
            cells = f"list({self.words(slot)})" if slot.is_text else self.words(slot)
        else:
            cells = "range({}, {} + 1)".format(*self.bounds(slot))
            if marks := self.spec.words(slot, "once"):
                cells = f"[cell for cell in {cells} if cell not in {literal(marks)}]"
        claims = self.spec.about(slot, "border", "diagonal", "symmetric")
        rules = {claim.kind: literal(claim.words[0]) for claim in claims}
        places = (claim.words for claim in self.spec.about(slot, "given"))
        given = ", ".join(f"({i}, {j}): {literal(cell)}" for i, j, cell in places)
        rules["given"] = given and f"{{{given}}}"
        return call("grid", height, width, cells, once=self._marks(slot), **rules)

    def bounds(self, slot: Slot, number: Expr | None = None) -> tuple[str, str]:
        least, greatest, lows, highs, _ = self.ranges[number or slot.drawn]
        if lows == highs and len(lows) == 1:  # The elimination has enforced its other bounds.
            least = greatest = None
        bounds = []
        for end, exprs, extreme in (least, lows, "max"), (greatest, highs, "min"):
            require(not isinstance(end, float), INEXPRESSIBLE)
            codes = [self.code(x, slot, extreme) for x in [end, *exprs] if x is not None]
            bounds.append(f"{extreme}({', '.join(codes)})" if codes[1:] else codes[0])
        claim = self.overridable_bound(slot)
        return bounds[0], f"{self.constant(claim)} or {bounds[1]}" if claim else bounds[1]

    def overridable_bound(self, slot: Slot) -> Claim | None:
        """Return the guessed bound by another value that the user may override, if there is one.

        Values may stay below a size by chance, so a bound that the user enters replaces it.
        """
        claims = self.spec.about(slot, "within")
        return next((x for x in claims if x.words and self.uses(slot) & {*x.names}), None)

    def where(self, slot: Slot) -> str:
        tests = [self.code(one, slot) for one in self.ranges[slot.drawn].conditions]
        return f"lambda value: {' and '.join(tests)}" if tests else ""

    def total(self, slot: Slot) -> str:
        if slot in self.system.exact_sums:
            require(self.is_one_call(slot), INEXPRESSIBLE)
            return "({}, {})".format(*self.bounds(slot, op("sum", slot.name)))
        if self.spec.about(slot, "shared"):  # One test case alone may always be the largest.
            return f"max({SUM}, {self.constant(self.spec.about(slot, 'most')[0])})"
        total = self.system.totals.get(slot.name)
        return "" if total is None else self.code(total, slot)

    def length(self, slot: Slot) -> str:
        """Write the length argument for a word, or for what a hidden field counts."""
        low, high = self.bounds(slot)
        return low if low == high else f"({', '.join(filter(None, [low, high, self.total(slot)]))})"

    def words(self, slot: Slot) -> str:
        """Write a slot's letters or options, or the name of their constant if they are guessed."""
        [claim] = self.spec.about(slot, "letters", "options")
        return self.constant(claim) if claim.is_guessed else self.listing(slot, claim)

    def listing(self, slot: Slot, claim: Claim) -> str:
        words = [x for x in claim.words if x not in self.spec.words(slot, "once")] or claim.words
        is_alphabet = words[6:] and all(isinstance(x, str) and len(x) == 1 for x in words)
        return literal("".join(words) if claim.kind == "letters" or is_alphabet else words)

    def _marks(self, slot: Slot) -> str:
        marks = self.spec.words(slot, "once", "present")
        return literal("".join(marks) if slot.is_text else marks) if marks else ""

    def rules(self, slot: Slot) -> dict[str, object]:
        """Return the keyword arguments for the rules of an integer.

        If its call cannot keep it distinct, that is left to `x.unique`.
        """
        distinct: object = False
        for claim in self.spec.about(slot, "distinct") if self.is_plain_number(slot) else ():
            least, greatest, lows, highs, _ = self.ranges[slot.name]
            low, high = [*lows, least or 0][0], [*highs, greatest or 0][0]
            room = from_linear(linear(op("+", op("-", high, low), 1)))
            if not claim.terms[1:]:
                follows_a_size = self.fields_in(room) and not self.spec.is_stated
                distinct = bool(follows_a_size) or self._if_room(claim, slot.loop_counts[-1], room)
        orders = [literal(claim.kind) for claim in self.spec.about(slot, "rising", "falling")]
        order, total, where = "".join(orders[:1]), self.total(slot), self.where(slot)
        return {"distinct": distinct, "order": order, "total": total, "where": where}

    def _if_room(self, rule: Claim, count: Expr, room: Expr) -> object:
        """Return the condition under which a rule applies, which for a stated rule is True.

        A guessed rule gives way if the user's bounds leave it no room at the largest sizes.
        """
        if not rule.is_guessed:
            return True
        spans, maxima = ConstraintSystem(self.spec).solver().spans, dict[str, Expr]()
        for slot in self.fields_in(count, room):
            guessed = self.spec.about(slot, "most")
            maxima[slot.name] = constant(guessed[0]) if guessed else int(spans[slot.name][1])
        test = replaced(op("<=", count, room), maxima)
        return self.code(test, None) if names_in(test) else evaluate(test, {})

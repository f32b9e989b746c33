"""Writing the statements of a `describe`, which follow the shape of the tree."""

from collections.abc import Iterator

from submitkit.draft.calls import CallWriter
from submitkit.draft.expr import Expr, names_in, op, replaced
from submitkit.draft.formatting import call, literal
from submitkit.draft.reading import Slot
from submitkit.draft.refusal import INEXPRESSIBLE, require
from submitkit.draft.rules import is_grid
from submitkit.draft.tree import Bracketed, Field, Line, Node, OneOf, Repeat, Token, Tree, walk

NON_GRID_RULES = (
    "distinct",
    "rising",
    "falling",
    "unrepeated",
    "decimal",
    "member",
    "spaced",
    "unpadded",
)


def indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


class BodyWriter:
    def __init__(self, calls: CallWriter) -> None:
        self.calls, self.spec, self.reading = calls, calls.spec, calls.reading
        self.required_commands = sorted({x.words[0] for x in self.spec.claims if x.kind == "asked"})

    def statements(self) -> list[str]:
        arguments, statements, position = [*(self.reading.arguments or ())], [], 0
        if not arguments:
            return self._lines(self.reading.tree)
        for line in dict.fromkeys(x for argument in arguments for x in self._needed_for(argument)):
            if line in arguments:
                if arguments.index(line) != position:
                    statements.append(call("argument", str(arguments.index(line) + 1)))
                position = arguments.index(line) + 1
            statements += self._node(self.reading.tree[line])
        return statements

    def _needed_for(self, line: int) -> Iterator[int]:
        """Yield the lines of all that an argument depends on, and then its own."""
        for slot in (slot for slot in self.reading.slots if slot.line == line):
            for other in self.calls.fields_in(*self.calls.exprs(slot), *slot.loop_counts):
                yield from self._needed_for(other.line) if other.line != line else ()
        yield line

    def _lines(self, tree: Tree) -> list[str]:
        """Write the statements for a sequence of lines. A loop starts and ends its own lines."""
        statements: list[str] = []
        for before, node in zip((None, *tree), tree):
            if isinstance(before, Line) and isinstance(node, Line):
                statements.append(call("line"))
            statements += self._node(node) if node != Line(()) else ['x.text("")  # a blank line']
        return statements

    def _items(self, items: Tree) -> list[str]:
        statements = []
        for item in items:
            inner = self._node(item)
            if isinstance(item, Bracketed):
                string = call("string", literal(item.separator), brackets=literal(item.brackets))
                inner = [f"with {string}:", *indented(inner)]
            elif isinstance(item, Line):
                inner = ['with x.string(""):', *indented(inner)]
            statements += inner
        return statements

    def _node(self, node: Node) -> list[str]:
        match node:
            case Field(name):
                return self._field(self.reading.by_name[name])
            case Line(items):
                return self._items(items)
            case OneOf(_, arms):
                return self._commands(arms)
            case Repeat():
                return self._loop(node)

    def _field(self, slot: Slot) -> list[str]:
        if self._is_inline_range(slot):
            return []
        require(not slot.is_unstated, INEXPRESSIBLE)
        name, given = self.calls.names[slot.name], self.calls.value_call(slot)
        appends = (
            [f"{self.calls.list_of(slot)}.append({name})"] if slot in self.calls.collected else []
        )
        asserts = self._asserts(slot, slot.drawn, f"len({name})") if slot.is_text else []
        if self.spec.about(slot, "unpadded"):
            unless_zero = f' or {name} == "0"' if "0" in slot.seen else ""
            asserts.append(f'assert {name}[0] != "0"{unless_zero}')
        return [given] if slot.is_separator else [f"{name} = {given}", *asserts, *appends]

    def _asserts(self, slot: Slot, number: Expr, code: str) -> list[str]:
        """Write asserts for the rules on a word's length or a list's sum that no range can say."""
        tests = self.calls.ranges[number].conditions if number in self.calls.ranges else []
        return [f"assert {self.calls.code(replaced(x, {number: code}), slot)}" for x in tests]

    def _is_inline_range(self, slot: Slot) -> bool:
        """Check whether a slot is a hidden count that nothing else needs.

        Such a count gets no variable, and is written as (low, high) where it is used.
        """
        counts = [node.count for node in walk(self.reading.tree) if isinstance(node, Repeat)]
        is_used_once = slot.name in counts and names_in(*counts).count(slot.name) == 1
        is_needed = any(slot.name in self.calls.uses(other) for other in self.reading.slots)
        return slot.is_hidden and is_used_once and not (is_needed or self.calls.where(slot))

    def _commands(self, arms: tuple[tuple[Token, Tree], ...]) -> list[str]:
        statements = [f"command = {call('pick', *(literal(command) for command, _ in arms))}"]
        if self.required_commands:
            statements.append("commands.add(command)")
        for number, (command, arm) in enumerate((command, arm) for command, arm in arms if arm):
            head = f"{'elif' if number else 'if'} command == {literal(command)}:"
            statements += [head, *indented(self._items(arm))]
        return statements

    def _count(self, loop: Repeat, slot: Slot | None) -> str:
        inlined = [x for x in self.calls.fields_in(loop.count) if self._is_inline_range(x)]
        return self.calls.length(inlined[0]) if inlined else self.calls.code(loop.count, slot)

    def _loop(self, loop: Repeat) -> list[str]:
        calls = self.calls
        inside = [x for x in self.reading.slots if loop in x.all_loops and not x.is_hidden]
        own = [x for x in inside if x.loops[-1:] == (loop,)]
        count = self._count(loop, next(iter(inside), None))
        if len(inside) == 1 and inside[0].loops[:1] == (loop,) and self._is_grid(inside[0]):
            [slot] = inside
            width = self._count(slot.loops[1], slot) if slot.loops[1:] else calls.length(slot)
            return [f"{calls.names[slot.name]} = {calls.grid(slot, count, width)}"]
        if own and calls.is_one_call(own[0]):
            return self._list(own[0], count)
        marks = (self.spec.about(x, "once", "present", "given") for x in own)
        require(not any(marks), INEXPRESSIBLE)
        lists = [f"{calls.list_of(slot)} = []" for slot in own if slot in calls.collected]
        is_indexed = any(self._needs_index(slot, loop) for slot in inside)
        if own and self.spec.about(own[0], "edges"):
            require(not is_indexed, INEXPRESSIBLE)
            rest = [*self._items(tuple(x.node for x in own[2:])), *self._unique_calls(own)]
            ends = ", ".join(calls.names[x.name] for x in own[:2])
            graph = calls.graph(own[0], count)
            return [*lists, f"for {ends} in {graph}:", *indented(rest)] if rest else [graph]
        is_flat = type(loop.body[0]) is Field or any(x.repeats_inline for x in own)
        until = loop.until and literal(" ".join(map(str, loop.until)))
        index = calls.code(op("index", loop.name), inside[-1]) if is_indexed else "_"
        head = f"for {index} in {call('items' if is_flat else 'rows', count, until=until)}:"
        body = self._items(loop.body) if is_flat else self._lines(loop.body)
        statements = [*lists, head, *indented([*body, *self._unique_calls(own)])]
        if self.required_commands and any(x.command is not None for x in own):
            tests = (f"assert {literal(command)} in commands" for command in self.required_commands)
            return ["commands = set()", *statements, *tests]
        return statements

    def _list(self, slot: Slot, count: str) -> list[str]:
        calls, name = self.calls, self.calls.names[slot.name]
        given = call("ints", count, *calls.bounds(slot), **calls.rules(slot))
        return [f"{name} = {given}", *self._asserts(slot, op("sum", slot.name), f"sum({name})")]

    def _unique_calls(self, own: list[Slot]) -> Iterator[str]:
        """Yield an `x.unique` for values that must not repeat, unless their own call does that."""
        for slot in own:
            for names in dict.fromkeys(tuple(x.names) for x in self.spec.about(slot, "distinct")):
                if names[1:] or not self.calls.is_plain_number(slot):
                    yield call("unique", *(self.calls.names[name] for name in names))

    def _needs_index(self, slot: Slot, loop: Repeat) -> bool:
        others = self.calls.fields_in(*self.calls.exprs(slot))
        is_parallel = slot.loops == (loop,) and any(
            x.loops and x.loops != slot.loops for x in others
        )
        is_named = loop.name in names_in(*self.calls.exprs(slot), *slot.loop_counts)
        return is_named or (is_parallel and not self.spec.about(slot, "member"))

    def _is_grid(self, slot: Slot) -> bool:
        """Check whether a slot's cells are all alike, so that one `x.grid` gives them."""
        spec, calls = self.spec, self.calls
        if not is_grid(spec, slot) or slot in calls.collected or spec.about(slot, *NON_GRID_RULES):
            return False
        has_rules = spec.is_ranged(slot) and (calls.where(slot) or calls.total(slot))
        return calls.is_loop_invariant(slot, len(slot.loops)) and not has_rules

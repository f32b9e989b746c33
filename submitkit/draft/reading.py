"""The samples as a tree reads them: where each of its fields stands, and its sample values."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count
from typing import Any

from submitkit.draft.expr import Expr, names_in, op
from submitkit.draft.refusal import require
from submitkit.draft.tree import (
    Field,
    Hidden,
    Line,
    Match,
    Node,
    OneOf,
    Path,
    Repeat,
    Text,
    Token,
    Tree,
    Words,
    counters,
    rebuilt,
    walk,
)
from submitkit.translation import translatable

Values = dict[str, dict[Path, Any]]
# A label from a statement may hold the next two.
NAME_UNDERSCORE = "ǀ"  # This letter stands for the _ of a parameter's name, which is no subscript.
UNNAMED = "unnamed"  # With a number after it, this labels a value that the text gives no name.


@dataclass(frozen=True, eq=False)
class Slot:
    """A field, with its place in the tree and its values in the samples."""

    node: Field
    values: dict[Path, Any] = field(repr=False)
    line: int  # the number of its Line in the tree
    column: int
    all_loops: tuple[Repeat, ...]
    repeats_inline: bool  # It repeats along its line.
    is_alone: bool  # No other field shares its line.
    command: Token | None  # the first word of the command that it belongs to
    is_piece: bool  # It is part of a string.
    # These come from a statement, where there is one.
    is_text: bool = False
    label: str = ""  # "N", "A" for A_i, "x_1"
    alias: str = ""  # a second name, as a function's rows [a, b] have
    first: int = 1  # the subscript of its first item

    @property
    def name(self) -> str:
        return self.node.name

    @property
    def is_hidden(self) -> bool:
        return isinstance(self.node, Hidden)

    @property
    def is_unstated(self) -> bool:
        """Whether the field is a count that nothing gives before its loop is over."""
        return isinstance(self.node, Hidden) and not self.node.argument

    @property
    def is_separator(self) -> bool:
        """Whether the field stands between the pieces of a string."""
        return "=" in self.name

    @property
    def counts_cases(self) -> bool:
        return self.name == "@t"

    @cached_property
    def loops(self) -> tuple[Repeat, ...]:
        """The loops around the field within one test case."""
        return tuple(loop for loop in self.all_loops if not loop.is_cases)

    @property
    def loop_counts(self) -> list[Expr]:
        """The count of each loop around the field within one test case."""
        return [loop.count for loop in self.loops]

    @property
    def is_scalar(self) -> bool:
        return not self.loops

    @property
    def is_list(self) -> bool:
        """Whether the field is all that its one loop holds, along a line or down the lines."""
        return len(self.loops) == 1 and (self.repeats_inline or self.is_alone) and not self.is_piece

    @property
    def drawn(self) -> Expr:
        """The number that is drawn for the field: its value, or its length if it is text."""
        return op("len", self.name) if self.is_text else self.name

    @cached_property
    def seen(self) -> list[Any]:
        return list(self.values.values())

    @property
    def is_number(self) -> bool:
        return not self.is_text and all(type(one) is int for one in self.seen)

    def grouped(self, levels: int = 1) -> dict[Path, list[Any]]:
        """Group the values by each run of the `levels` innermost loops."""
        groups = defaultdict(list)
        for path, value in self.values.items():
            groups[path[: len(path) - min(levels, len(self.loops))]].append(value)
        return groups

    @property
    def lists(self) -> list[list[Any]]:
        return list(self.grouped().values())

    @property
    def by_case(self) -> dict[Path, list[Any]]:
        return self.grouped(len(self.loops))

    def as_text(self) -> "Slot":
        return replace(self, is_text=True, values={at: str(x) for at, x in self.values.items()})


@dataclass(frozen=True, eq=False)
class Reading:
    tree: Tree
    slots: tuple[Slot, ...]
    # For a function, this maps each argument's line to the parameter's name, in their order.
    arguments: dict[int, str] | None = None

    @classmethod
    def of(cls, found: Match) -> "Reading":
        values: Values = defaultdict(dict)
        commands: dict[Node, Node] = {}
        for line, rows in found.rows.items():
            items = line.items
            if items and isinstance(items[0], OneOf):
                commands[items[0]] = with_arms(items[0], rows.values())
            items = rebuilt(items, commands)
            for path, words in rows.items():
                record(items, words, path, values)
        for name, iterations in found.iterations.items():
            hidden = values["@t" if name == "@cases" else f"{name}#"]
            hidden.update({path: len(starts) - 1 for path, starts in iterations.items()})
        return cls.with_values(rebuilt(found.tree, commands), values)

    @classmethod
    def with_values(
        cls, tree: Tree, values: Values, arguments: dict[int, str] | None = None
    ) -> "Reading":
        return cls(tree, tuple(_slots(tree, values, count(), ())), arguments)

    def with_slots(self, slots: Iterable[Slot]) -> "Reading":
        new = {slot.name: slot for slot in slots}
        return replace(self, slots=tuple(new.get(slot.name, slot) for slot in self.slots))

    @cached_property
    def by_name(self) -> dict[str, Slot]:
        return {slot.name: slot for slot in self.slots}

    @cached_property
    def counters(self) -> set[str]:
        return counters(self.tree)

    @cached_property
    def cases(self) -> list[Path]:
        """The path of each test case of each sample."""
        depth = 2 if "@t" in self.by_name else 1
        paths = (path[:depth] for slot in self.slots for path in slot.values if path[depth - 1 :])
        return [*dict.fromkeys(paths)]

    @property
    def cases_slot(self) -> Slot | None:
        """The slot that counts the test cases, or the rows if only the input's end tells that."""
        tops = (x for x in self.slots if x.is_unstated and x.node in self.tree)
        return self.by_name.get("@t") or next(tops, None)

    @property
    def command_names(self) -> list[Token]:
        """The first word of each of the tree's commands."""
        commands = (node for node in walk(self.tree) if isinstance(node, OneOf))
        return [command for node in commands for command, _ in node.arms]

    @cached_property
    def scalars(self) -> list[Slot]:
        """The integers that come once in a test case, and that a count or a bound may name."""
        return [x for x in self.slots if x.is_scalar and x.is_number and self._can_be_named(x)]

    def _can_be_named(self, slot: Slot) -> bool:
        return bool(slot.values) and not (slot.is_unstated or slot.counts_cases or slot.is_piece)

    def before(self, slot: Slot) -> list[Slot]:
        """Return the scalars that are known when a slot is drawn.

        A function's scalars are all drawn before its lists.
        """
        is_free = self.arguments is not None
        return [x for x in self.scalars if x is not slot and (is_free or x.line < slot.line)]

    def on_line(self, line: int) -> list[Slot]:
        return [slot for slot in self.slots if slot.line == line and not slot.is_hidden]

    def counts(self, slot: Slot) -> list[Expr]:
        """Return a slot's height and width, as far as scalars give them."""
        names = {one.name for one in self.scalars}
        return [one for one in slot.loop_counts if names.issuperset(names_in(one))]

    @cached_property
    def pairs(self) -> list[tuple[Slot, Slot]]:
        """The first two fields of each counted block, if they are integers as in edges."""
        return [
            (a, b)
            for a, b in zip(self.slots, self.slots[1:])
            if (a.line, a.column, b.column) == (b.line, 0, 1) and len(self.counts(b)) == 1
            if all(x.is_number and x.command is None and not x.is_piece for x in (a, b))
            if len(b.loops) == 1 and not any(x.repeats_inline for x in self.on_line(a.line))
        ]


def with_arms(commands: OneOf, lines: Iterable[Words]) -> OneOf:
    widths = {(words[0], len(words)) for words in lines}
    require(
        len(dict(widths)) == len(widths),
        translatable("lines with the same command have different numbers of values"),
    )
    arms = (
        (command, tuple(Field(f"{commands.name}{arm}.{column}") for column in range(1, width)))
        for arm, (command, width) in enumerate(sorted(widths, key=lambda pair: str(pair[0])))
    )
    return OneOf(commands.name, tuple(arms))


def record(items: Tree, words: Words, path: Path, values: Values) -> None:
    for at, item in enumerate(one for one in items if not isinstance(one, Hidden)):
        match item:
            case Text(name):
                values[name][path] = " ".join(map(str, words))
            case Field(name):
                values[name][path] = words[at]
            case Repeat(name, _, [Field(each)], until):
                rest = words[at : len(words) - bool(until)]
                values[each].update({(*path, i): word for i, word in enumerate(rest)})
                values[f"{name}#"][path] = len(rest)
            case OneOf(_, arms):
                record(dict(arms)[words[at]], words[at + 1 :], path, values)


def _slots(
    tree: Tree, values: Values, numbers: Iterator[int], loops: tuple[Repeat, ...]
) -> Iterator[Slot]:
    for node in tree:
        if isinstance(node, Repeat):
            yield from _slots(node.body, values, numbers, (*loops, node))
        else:
            items = node.items if isinstance(node, Line) else (node,)
            is_alone = sum(not isinstance(one, Hidden) for one in items) == 1
            template = Slot(
                Field(""),
                values={},
                line=next(numbers),
                column=0,
                all_loops=loops,
                repeats_inline=False,
                is_alone=is_alone,
                command=None,
                is_piece=False,
            )
            yield from _on_line(items, values, template)


def _on_line(items: Tree, values: Values, template: Slot) -> Iterator[Slot]:
    for item in items:
        match item:
            case Field(name):
                yield replace(template, node=item, values=values.get(name, {}))
            case Line(pieces):
                yield from _on_line(
                    pieces, values, replace(template, is_piece=True, is_alone=False)
                )
            case Repeat(body=body):
                inner = replace(
                    template, all_loops=(*template.all_loops, item), repeats_inline=True
                )
                yield from _on_line(body, values, inner)
            case OneOf(_, arms):
                for command, arm in arms:
                    yield from _on_line(
                        arm, values, replace(template, command=command, is_alone=False, column=1)
                    )
        template = replace(template, column=template.column + (not isinstance(item, Hidden)))

"""What a statement says of the input as a whole: test cases, their end, lines of text, commands."""

from typing import NamedTuple

from submitkit.draft.expr import Expr, Op, plus
from submitkit.draft.lines import Hints
from submitkit.draft.reading import Reading
from submitkit.draft.spec import Claim
from submitkit.draft.tree import Field, Hidden, Line, OneOf, Repeat, Text, walk
from submitkit.statement.mentions import Mention

SHAPES = "cases", "open", "until", "text"  # the kinds of claim about the input as a whole
# These costs of a tree are added to those in fit.py.
CONTRADICTED = 3  # The tree contradicts the text.
UNMENTIONED = 1.5  # The tree has something that a text would have mentioned.


class Outline(NamedTuple):
    shapes: frozenset[str]
    counts: frozenset[Expr]
    command_names: frozenset[str]  # the commands that the statement lists

    @classmethod
    def of(
        cls, claims: list[Claim], mentions: list[Mention], command_names: frozenset[str]
    ) -> "Outline":
        shapes = {claim.kind for claim in claims if claim.kind in SHAPES}
        shapes |= {"text" for claim in claims if " " in claim.words}
        counts = {count for one in mentions for count in one.counts}
        return cls(frozenset(shapes), frozenset(counts), command_names)

    @property
    def hints(self) -> Hints:
        has_cases = bool(self.shapes - {"text"})
        numbers = frozenset(count for count in self.counts if isinstance(count, int))
        has_formula = any(isinstance(x, Op) and type(plus(x, 1)) is Op for x in self.counts)
        return Hints(has_cases, "until" in self.shapes, "text" in self.shapes, numbers, has_formula)

    def cost(self, reading: Reading) -> float:
        nodes, cases = [*walk(reading.tree)], reading.cases_slot
        total: float = CONTRADICTED * sum(not has_shape(reading, one) for one in self.shapes)
        if cases and cases.is_hidden:
            total += CONTRADICTED * (not self.shapes & {"open", "until"})
        if "open" in self.shapes:  # Then the samples' number of lines is chance.
            heights = {node.count for node in reading.tree if isinstance(node, Repeat)}
            total += UNMENTIONED * any(type(one) is int for one in heights - self.counts)
        if "cases" in self.shapes:
            total += UNMENTIONED * (cases is None)
        elif cases and not cases.is_hidden:
            total += UNMENTIONED / 2
        items = (item for node in nodes if type(node) is Line for item in node.items)
        total += UNMENTIONED * any(isinstance(item, Hidden) for item in items)
        return total + self._commands_cost([node for node in nodes if isinstance(node, OneOf)])

    def _commands_cost(self, commands: list[OneOf]) -> float:
        """Return the cost of reading rows as commands, or of failing to.

        Rows that are all equally wide are commands only if the statement lists them so.
        """
        if any({str(command) for command, _ in one.arms} <= self.command_names for one in commands):
            return 0
        is_even = any(len({len(arm) for _, arm in one.arms}) == 1 for one in commands)
        return CONTRADICTED * (is_even + bool(self.command_names)) + UNMENTIONED * bool(commands)


def has_shape(reading: Reading, shape: str) -> bool:
    """Check whether a tree agrees with one of the SHAPES.

    An input that is called "open" may be counted all the same, and "text" may have no spaces.
    """
    nodes = [*walk(reading.tree)]
    match shape, reading.tree:
        case "cases", [Line([Field(name)]), Repeat(count=count)]:
            return count == name
        case "until", _:
            return any(isinstance(node, Repeat) and node.until for node in nodes)
        case "text", _:
            has_words = any(x.repeats_inline and str in map(type, x.seen) for x in reading.slots)
            has_row = any(str in map(type, x.seen) and not x.is_alone for x in reading.slots)
            return any(type(node) is Text for node in nodes) or not (has_words or has_row)
    return shape == "open"

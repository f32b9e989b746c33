"""Refining the tree: finding rows that are commands, and strings made of several values."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from submitkit.draft.evidence import covers, is_graph
from submitkit.draft.kinds import SMALL_ALPHABET, is_fixed_vocabulary, length_field
from submitkit.draft.options import GuessOptions
from submitkit.draft.reading import Reading, Slot, Values, record, with_arms
from submitkit.draft.spec import Claim, Spec, unsure_claim
from submitkit.draft.tree import (
    PLAIN_INTEGER,
    Bracketed,
    Field,
    Line,
    OneOf,
    Text,
    Tree,
    rebuilt,
    repeat,
)

SEPARATOR = re.compile(r"(\W+)")
BRACKETED = re.compile(
    rf"[\[({{](({PLAIN_INTEGER.pattern})(, ?({PLAIN_INTEGER.pattern}))*)?[\])}}]"
)
MOST_PIECES = 13  # in a string with fixed separators


def _with_node_replaced(spec: Spec, old: Line | Field, new: Line, values: Values) -> Spec:
    """Return the spec with one node of its tree replaced. The other fields stay as they are."""
    reading = spec.reading
    values = {slot.name: slot.values for slot in reading.slots} | values
    grown = Reading.with_values(rebuilt(reading.tree, {old: new}), values, reading.arguments)
    return replace(spec, reading=grown.with_slots(reading.slots))


def with_commands(spec: Spec, _: GuessOptions) -> Spec:
    """Turn rows that look like commands into commands, although they all have one width.

    This is not done with a statement, which would have named their fields.
    """
    for first in () if spec.is_stated else spec.reading.slots:
        row = spec.reading.on_line(first.line)
        is_plain = all(
            len(x.loops) == 1 and not x.repeats_inline and x.command is None for x in row
        )
        if row[1:] and first is row[0] and is_plain and _are_commands(row):
            lines = {path: tuple(slot.values[path] for slot in row) for path in first.values}
            line = Line((with_arms(OneOf(first.name + "."), lines.values()),))
            values: Values = defaultdict(dict)
            for path, words in lines.items():
                record(line.items, words, path, values)
            spec = _with_node_replaced(spec, Line(tuple(slot.node for slot in row)), line, values)
    return spec


def _are_commands(row: list[Slot]) -> bool:
    firsts, count = set(row[0].seen), len(row[0].seen)
    if row[0].is_number and firsts in ({0, 1}, {1, 2}) and len(row) > 2 and count >= SMALL_ALPHABET:
        return not is_graph(row[0], row[1], "simple")
    is_word = all(type(first) is str and first.isalpha() for first in firsts)
    return is_word and 1 < len(firsts) <= min(SMALL_ALPHABET, count // 2)


def with_pieces(spec: Spec, _: GuessOptions) -> Spec:
    """Split strings into pieces at their separators.

    The separators are either always the same, as in 09:30, or free, as in 3+14-2.
    """
    for slot in (slot for slot in spec.reading.slots if slot.is_text):
        own = [claim for claim in spec.claims if slot.name in claim.names]
        values: Values = defaultdict(dict)
        line = _bracketed(spec.reading, slot, values) or _joined(spec, slot, own, values)
        if line is None:
            continue
        spec = _with_node_replaced(spec.without(*own), slot.node, line, values)
        pieces = [x for x in spec.reading.slots if x.name in values and not x.is_hidden]
        typed = [replace(_typed(piece), label=slot.alias or slot.label) for piece in pieces]
        claims = [x for piece in typed for x in _claims(piece, values, ":" in slot.seen[0])]
        if any(x.kind == "distinct" for x in own) and len({x.loops for x in pieces}) == 1:
            claims.append(Claim("distinct", tuple(x.name for x in pieces if not x.is_separator)))
        spec = replace(spec, reading=spec.reading.with_slots(typed)).with_claims(*claims)
    return spec


def _bracketed(reading: Reading, slot: Slot, values: Values) -> Line | None:
    """Read a string as a list of numbers such as [5,9,2], whose length an earlier one may give."""
    found = {path: BRACKETED.fullmatch(word) for path, word in slot.values.items()}
    lists = {path: re.findall(r"-?\d+", one[0]) for path, one in found.items() if one}
    brackets = {word[0] + word[-1] for word in slot.seen if word}
    lengths = {len(items) for items in lists.values()}
    if len(lists) < len(found) or len(brackets) != 1 or max(lengths) < 2:
        return None
    counters = (
        other.name
        for other in reversed(reading.before(slot))
        if slot.is_scalar and all(other.values[at] == len(items) for at, items in lists.items())
    )
    count, piece, loop = next(counters, None), f"{slot.name}/1", f"{slot.name}:"
    if count is None and len(lengths) == 1 and slot.seen[1:]:  # It is a record, such as (x,y).
        return None
    for path, items in lists.items():
        values[piece].update({(*path, i): item for i, item in enumerate(items)})
        values[f"{loop}#"][path] = len(items)
    separator = ", " if any(" " in word for word in slot.seen) else ","
    return Bracketed(repeat(loop, count, (Field(piece),)), min(brackets), separator)


def _joined(spec: Spec, slot: Slot, own: list[Claim], values: Values) -> Line | None:
    """Read a string as pieces between separators. `own` are the claims that name the string."""
    is_stated = covers(spec.stated_values(slot), slot) or any(len({*x.names}) > 1 for x in own)
    if is_stated or type(slot.node) is Text or is_fixed_vocabulary(slot.seen):
        return None
    if length_field(spec.reading, slot):
        return None
    # A chain cannot keep a stated length, so it is worth that only for numbers.
    may_chain = not spec.relations_on(slot) or not any(map(str.isalpha, "".join(slot.seen)))
    items = _fixed_pieces(slot, values) or (may_chain and _chained_pieces(slot, values))
    return Line(items) if items else None


def _fixed_pieces(slot: Slot, values: Values) -> Tree:
    """Split strings that all have the same separators. A separator's field has = in its name."""
    splits = {path: SEPARATOR.split(word) for path, word in slot.values.items()}
    columns = [set(column) for column in zip(*splits.values())]
    has_digits = any(piece.isdecimal() for piece in SEPARATOR.split(slot.seen[0]))
    is_even = len({tuple(pieces[1::2]) for pieces in splits.values()}) == 1
    if not (is_even and 1 < len(columns) <= MOST_PIECES and (slot.seen[1:] or has_digits)):
        return ()
    if any("" in one and one != {""} for one in columns) or columns[0] == columns[-1] == {""}:
        return ()
    names = {
        i: f"{slot.name}{'=' if i % 2 else '/'}{i}" for i, one in enumerate(columns) if one != {""}
    }
    for i, name in names.items():
        values[name] = {path: pieces[i] for path, pieces in splits.items()}
    return tuple(map(Field, names.values()))


def _chained_pieces(slot: Slot, values: Values) -> Tree:
    """Split strings into a first piece, and then a loop of a separator and a piece."""
    splits = {path: SEPARATOR.split(word) for path, word in slot.values.items()}
    between = {one for pieces in splits.values() for one in pieces[1::2]}
    has_digits = any(piece.isdecimal() for piece in SEPARATOR.split(slot.seen[0]))
    if not (between and all(x[0] and x[-1] for x in splits.values())):
        return ()
    if not (has_digits or " " in between):
        return ()
    head, gap, piece, loop = (slot.name + end for end in ("/0", "=", "/1", ":"))
    for path, pieces in splits.items():
        values[head][path], values[f"{loop}#"][path] = pieces[0], len(pieces) // 2
        for i in range(len(pieces) // 2):
            values[gap][(*path, i)], values[piece][(*path, i)] = pieces[2 * i + 1 : 2 * i + 3]
    return Field(head), *repeat(loop, None, (Field(gap), Field(piece)))


def _digits(words: list[str]) -> int | None:
    """Return 0 for plain numbers, the width of zero-padded ones, and None for anything else."""
    if all(map(PLAIN_INTEGER.fullmatch, words)):
        return 0
    is_padded = all(re.fullmatch(f"[0-9]{{{min(18, len(words[0]))}}}", one) for one in words)
    return len(words[0]) if is_padded else None


def _typed(piece: Slot) -> Slot:
    if _digits(piece.seen) is None:
        return piece.as_text()
    return replace(piece, values={path: int(word) for path, word in piece.values.items()})


def _claims(piece: Slot, values: Values, is_time: bool) -> Iterator[Claim]:
    """Yield the claims on one piece.

    A number goes no higher than those seen, since 23:59 is a limit.
    """
    if piece.is_separator:
        yield Claim("options", (piece.name,), tuple(sorted(set(piece.seen))), "a separator")
        return
    yield unsure_claim(piece)
    if not piece.is_text:
        words = [*values[piece.name].values()]
        digits = 2 if is_time and {*map(len, words)} == {2} else _digits(words)
        yield Claim("least", (piece.name,), (min(1, *piece.seen) if digits else min(piece.seen),))
        yield Claim("most", (piece.name,), (max(piece.seen),))
        if digits:
            yield Claim("padded", (piece.name,), (digits,))

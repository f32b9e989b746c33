"""Reading a format block, as AtCoder gives it, for the input's shape and each value's name."""

import re
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from submitkit.draft import tree
from submitkit.draft.expr import Expr, Op, plus, product_of
from submitkit.draft.ranges import linear
from submitkit.draft.reading import Reading
from submitkit.draft.refusal import Unread, require
from submitkit.statement.claims import stem
from submitkit.statement.formula import is_name, names_of, run_length, tokens
from submitkit.statement.layout import Layout
from submitkit.statement.mentions import Mention

MOST_LINES, MOST_UNSURE = 60, 5
DOTS = re.compile(r"[…:.\s]*[…:.][…:.\s]*")
PLACEHOLDER = re.compile(r"(?i)case|test|quer|event|operation|^op$")


class Line(NamedTuple):
    names: list[str]  # A run has its first and last subscript: "A_1…N".
    is_spaced: bool
    rows: tuple[str, str] | None = None  # the first and last subscript, if it stands for many


def read_block(blocks: list[list[str]], texts: list[str]) -> Layout:
    """Match the samples against the format, and label their fields with its names.

    The first block is the whole input; a later one may be a test case or a query.
    """
    lines, *others = (_lines(block) for block in blocks[:2])
    head: list[str] = []  # the name of the number of test cases, if there are any
    is_repeated = len(lines) == 1 or (len(lines) == 2 and _is_placeholder(lines[1]))
    if others and len(lines[0].names) == 1 and is_repeated and not _is_command(others[0]):
        head, lines = lines[0].names, others.pop()
    query = others[0][0] if others and len(blocks) == 2 and not _is_command(others[0]) else None
    if _is_placeholder(lines[-1]) and query:
        lines[-1] = query._replace(rows=lines[-1].rows)
    # A block does not always show whether spaces part a row's values.
    unsure = [
        i for i, x in enumerate(lines) if "…" in x.names[-1] or len({*_stems(x)}) < len(x.names)
    ]
    unsure, samples = unsure[:MOST_UNSURE], list(map(tree.split, texts))
    for flips in product((False, True), repeat=len(unsure)):
        flipped = {i for i, flip in zip(unsure, flips) if flip}
        tried = [_as_word(x) if i in flipped else x for i, x in enumerate(lines)]
        body = tuple(_node(tried, index) for index in range(len(tried)))
        if found := tree.match(tree.as_cases("@t", body) if head else body, samples):
            return _labelled(Reading.of(found), head, tried)
    raise Unread("the format does not read the samples")


def mentions_in(blocks: list[list[str]]) -> list[Mention]:
    """List each name where it first stands, for a format that is not understood as a whole."""
    found: dict[str, Mention] = {}
    for number, line in enumerate([line for block in blocks for line in block][:MOST_LINES], 1):
        for name in names_of(line[:100]):
            found.setdefault(name, Mention(name, (), number))
    return list(found.values())


def _lines(block: list[str]) -> list[Line]:
    require(len(block) <= MOST_LINES, "the format has too many lines")
    lines: list[Line] = []
    is_after_dots = False
    for text in block:
        if DOTS.fullmatch(text):
            is_after_dots = True
            continue
        line = _line(text)
        if not line.names:
            continue
        if is_after_dots and lines and _stems(lines[-1]) == _stems(line):
            while lines and _stems(lines[-1]) == _stems(line):
                first = lines.pop()
            span = first.rows[0] if first.rows else _row(first), _row(line)
            line = line._replace(rows=span, is_spaced=first.is_spaced)
        elif is_after_dots:
            raise Unread("the lines around the format's dots are not alike")
        lines.append(line)
        is_after_dots = False
    require(lines and not is_after_dots, "the format has no last line")
    return lines


def _line(text: str) -> Line:
    names = [x for x in tokens(re.sub(r"(?<=\S) ?(\.\.|:) ?(?=\S)", " … ", text)) if x != ","]
    return Line(names, bool(re.search(r"[\w}\]] +[A-Za-z]", text)) or " … " in text)


def _as_word(line: Line) -> Line:
    """Reread S_1 S_2 S_3 at a line's end as the letters of one word, or else flip its spacing."""
    stems, same_stem = _stems(line), [x for x in line.names if stem(x) == stem(line.names[-1])]
    if (
        line.names[-len(same_stem) :] != same_stem
        or len(same_stem) < 2
        or "…" in "".join(same_stem)
    ):
        return line._replace(is_spaced=not line.is_spaced)
    run = f"{same_stem[0]}…{same_stem[-1][len(stems[-1]) + 1 :]}"
    return line._replace(names=[*line.names[: -len(same_stem)], run], is_spaced=False)


def _stems(line: Line) -> list[str]:
    return [stem(name) for name in line.names]


def _subscripts(name: str) -> tuple[list[str], list[str]]:
    """Return the subscripts of a run's first and last item.

    Two may be written without a comma, as in A_{HW}.
    """
    first, _, last = name.partition("_")[2].partition("…")
    is_packed = len(first) == 2 and len(last) > 1 and first[0] == last[0] and "," not in last
    return (list(first), [last[0], last[1:]]) if is_packed else (first.split(","), last.split(","))


def _row(line: Line) -> str:
    return _subscripts(line.names[0])[0][0]


def _is_placeholder(line: Line) -> bool:
    return bool(line.rows and len(line.names) == 1 and PLACEHOLDER.search(stem(line.names[0])))


def _is_command(lines: list[Line]) -> bool:
    return not is_name(lines[0].names[0])


def _node(lines: list[Line], index: int) -> tree.Node:
    line, names = lines[index], lines[index].names
    scalars = {
        name: field.name
        for number, earlier in enumerate(lines[:index])
        for name, field in zip(earlier.names, tree.fields(number, len(earlier.names)))
        if not earlier.rows and "…" not in name
    }
    items: tree.Tree = (tree.OneOf(f"@{index}."),)
    if not _is_placeholder(line):
        is_plain = all(map(is_name, names)) and not any("…" in name for name in names[:-1])
        require(is_plain, "a line of the format is not a list of names")
        items = _items(line, index, scalars)
    node = tree.Line(items)
    return tree.Repeat(f"@{index}", _count(*line.rows, scalars), (node,)) if line.rows else node


def _items(line: Line, index: int, scalars: dict[str, str]) -> tree.Tree:
    names, fields = line.names, tree.fields(index, len(line.names))
    first, last = (one[-1] for one in _subscripts(names[-1]))
    is_listed = names[1:] and stem(last.strip("()")) == stem(names[-2])
    if "…" not in names[-1] or not (is_listed or (line.is_spaced and not names[1:])):
        return fields
    count = fields[-2].name if is_listed else _count(first, last, scalars)
    return *fields[:-1], tree.Repeat(f"@{index}:", count, fields[-1:])


def _count(first: str, last: str, scalars: dict[str, str]) -> Expr:
    weights = linear(run_length(first, last))
    more = int(weights.pop(1, 0))
    if not weights:
        return more
    (term, times), *others = weights.items()
    factors = term.operands if isinstance(term, Op) and term.symbol == "*" else (term,)
    names = [x for one in map(str, factors) for x in ([one] if one in scalars else one)]
    is_product = not others and times == int(times) >= 1 and set(names) <= scalars.keys()
    require(is_product, "a count in the format is not a product of earlier numbers")
    coefficient: list[Expr] = [int(times)] if times > 1 else []
    return plus(product_of(coefficient + [scalars[name] for name in names]), more)


def _labelled(reading: Reading, head: list[str], lines: list[Line]) -> Layout:
    slots, lengths = [], {}
    for slot in (slot for slot in reading.slots if slot.command is None):
        if slot.counts_cases:
            slots.append(replace(slot, label=head[0]))
            continue
        line = lines[slot.line - len(head)]
        name = line.names[slot.column]
        firsts, lasts = _subscripts(name)
        label = name if slot.is_scalar and "…" not in name else stem(name)
        if line.rows and not slot.repeats_inline and len(firsts) > 1 and "…" not in name:
            label = f"{stem(name)}_{firsts[-1]}"  # A_{i,1} A_{i,2}
        first = line.rows[0] if line.rows else firsts[0]
        slots.append(replace(slot, label=label, first=int(first) if first.isdecimal() else 1))
        if "…" in name and not slot.repeats_inline:
            lengths[slot.name] = run_length(firsts[-1], lasts[-1])
    return Layout(reading.with_slots(slots), lengths=lengths)

"""A format block, as AtCoder gives it: the shape of the input, and a name for each value."""

import re
from itertools import product
from typing import NamedTuple

from submitkit.draft.lines import read_as
from submitkit.draft.shape import Count, Form, Part, Shape, Variable
from submitkit.draft.spec import Op
from submitkit.statement.claims import Unread, stem
from submitkit.statement.formula import is_name, run_length, tokens
from submitkit.statement.ranges import linear
from submitkit.statement.slots import HEAD, Layout

MOST_LINES, MOST_UNSURE = 60, 5
DOTS = re.compile(r"[…:.\s]*[…:.][…:.\s]*")
PLACEHOLDER = re.compile(r"(?i)case|test|quer|event|operation|^op$")


class Line(NamedTuple):
    names: list[str]  # a run has its first and last subscript: "A_1…N"
    is_spaced: bool
    rows: tuple[str, str] | None = None  # the first and last subscript, if it stands for many


def read_block(blocks: list[list[str]], texts: list[str]) -> Layout:
    """The first block is the whole input; a later one may be a test case or a query."""
    lines, *others = (_lines(block) for block in blocks[:2])
    cases, head = None, list[str]()
    is_repeated = len(lines) == 1 or (len(lines) == 2 and _is_placeholder(lines[1]))
    if others and len(lines[0].names) == 1 and is_repeated and not _is_command(others[0]):
        cases, head, lines = Count(), lines[0].names, others.pop()
    query = others[0][0] if others and len(blocks) == 2 and not _is_command(others[0]) else None
    if _is_placeholder(lines[-1]) and query:
        lines[-1] = query._replace(rows=lines[-1].rows)
    # A block does not always show whether spaces part a row's values.
    unsure = [
        i for i, x in enumerate(lines) if "…" in x.names[-1] or len({*_stems(x)}) < len(x.names)
    ]
    unsure = unsure[:MOST_UNSURE]
    for flips in product((False, True), repeat=len(unsure)):
        flipped = {i for i, flip in zip(unsure, flips) if flip}
        tried = [_as_word(x) if i in flipped else x for i, x in enumerate(lines)]
        variables: dict[str, Variable] = {}
        parts = tuple(_part(line, index, variables) for index, line in enumerate(tried))
        if reading := read_as(Shape(parts, cases), texts):
            return _named(Layout.of(reading), head, tried)
    raise Unread


def _lines(block: list[str]) -> list[Line]:
    if len(block) > MOST_LINES:
        raise Unread
    lines: list[Line] = []
    is_after_dots = False
    for text in block:
        if DOTS.fullmatch(text):
            is_after_dots = True
            continue
        line = _line(text)
        if is_after_dots and lines and _stems(lines[-1]) == _stems(line):
            while lines and _stems(lines[-1]) == _stems(line):
                first = lines.pop()
            span = first.rows[0] if first.rows else _row(first), _row(line)
            line = line._replace(rows=span, is_spaced=first.is_spaced)
        elif is_after_dots:
            raise Unread
        lines += [line] if line.names else []
        is_after_dots = False
    if is_after_dots or not lines:
        raise Unread
    return lines


def _line(text: str) -> Line:
    names = [x for x in tokens(re.sub(r"(?<=\S) ?(\.\.|:) ?(?=\S)", " … ", text)) if x != ","]
    return Line(names, bool(re.search(r"[\w}\]] +[A-Za-z]", text)) or " … " in text)


def _as_word(line: Line) -> Line:
    """S_1 S_2 S_3 at its end, as the letters of one word."""
    stems, kin = _stems(line), [x for x in line.names if stem(x) == stem(line.names[-1])]
    if line.names[-len(kin) :] != kin or len(kin) < 2 or "…" in "".join(kin):
        return line._replace(is_spaced=not line.is_spaced)
    run = f"{kin[0]}…{kin[-1][len(stems[-1]) + 1 :]}"
    return line._replace(names=[*line.names[: -len(kin)], run], is_spaced=False)


def _stems(line: Line) -> list[str]:
    return [stem(name) for name in line.names]


def _subscripts(name: str) -> tuple[list[str], list[str]]:
    """Of a run's first and last item. Two may be written without a comma, as in A_{HW}."""
    first, _, last = name.partition("_")[2].partition("…")
    is_packed = len(first) == 2 and len(last) > 1 and first[0] == last[0] and "," not in last
    return (list(first), [last[0], last[1:]]) if is_packed else (first.split(","), last.split(","))


def _row(line: Line) -> str:
    return _subscripts(line.names[0])[0][0]


def _is_placeholder(line: Line) -> bool:
    return bool(line.rows and len(line.names) == 1 and PLACEHOLDER.search(stem(line.names[0])))


def _is_command(lines: list[Line]) -> bool:
    return not is_name(lines[0].names[0])


def _part(line: Line, index: int, variables: dict[str, Variable]) -> Part:
    names, rows = line.names, line.rows and _count(*line.rows, variables)
    if _is_placeholder(line):
        return Part(Form.COMMANDS, rows=rows)
    if not all(map(is_name, names)) or any("…" in name for name in names[:-1]):
        raise Unread
    first, last = (one[-1] for one in _subscripts(names[-1]))
    is_listed = names[1:] and stem(last.strip("()")) == stem(names[-2])
    if "…" not in names[-1] or not (is_listed or (line.is_spaced and not names[1:])):
        variables |= {} if rows else {name: Variable(index, i) for i, name in enumerate(names)}
        return Part(Form.FIELDS, Count(plus=len(names)), rows)
    if is_listed:
        return Part(Form.LISTED, Count(plus=len(names) - 1), rows)
    return Part(Form.ROW, _count(first, last, variables), rows)


def _count(first: str, last: str, variables: dict[str, Variable]) -> Count:
    weights = linear(run_length(first, last))
    plus = weights.pop(1, 0)
    if not weights:
        return Count(plus=int(plus))
    (term, times), *others = weights.items()
    factors = term.operands if isinstance(term, Op) and term.symbol == "*" else (term,)
    names = [x for one in map(str, factors) for x in ([one] if one in variables else one)]
    if others or times != int(times) or times < 1 or not set(names) <= variables.keys():
        raise Unread
    return Count(tuple(variables[name] for name in names), int(times), int(plus))


def _named(layout: Layout, head: list[str], lines: list[Line]) -> Layout:
    for slot in layout.slots:
        if slot.index == HEAD:
            slot.label = head[0]
        elif slot.verb is None:
            line = lines[slot.index]
            name = line.names[slot.field]
            firsts, lasts = _subscripts(name)
            slot.label = name if slot.is_single and "…" not in name else stem(name)
            if line.rows and not slot.is_spread and len(firsts) > 1 and "…" not in name:
                slot.label = f"{stem(name)}_{firsts[-1]}"  # A_{i,1} A_{i,2}
            first = line.rows[0] if line.rows else firsts[0]
            slot.first = int(first) if first.isdecimal() else 1
            if "…" in name and not slot.is_spread:
                layout.lengths[slot] = run_length(firsts[-1], lasts[-1])
    return layout

"""More cost for a shape that reads the samples, but most likely by coincidence."""

import math
import re
from collections import defaultdict

from submitkit.draft.invariants import joins
from submitkit.draft.shape import Count, Form, Line, Part, Reading, Table, Until, Variable


def doubt(reading: Reading, terminator: Line | None) -> float:
    shape, records, total = reading.shape, reading.records, 0.0
    if shape.cases is None and shape.parts[0] == Part(Form.FIELDS, Count(plus=1)):
        if all(record[0] == ((1,),) for record in records):
            total += 1  # more likely the number of test cases
        if Variable(0, 0) not in shape.counters():
            total += 0.5  # a number alone at the top nearly always counts something
    if terminator and Until(terminator) not in (shape.cases, shape.parts[-1].rows):
        values = [value for table in records[0] for line in table for value in line]
        if values.count(terminator[0]) == len(terminator):  # such values come nowhere else
            total += 0.7 * len(terminator)
    return total + sum(_of_part(reading, index) for index in range(len(shape.parts)))


def is_absurd(part: Part, tables: list[Table]) -> bool:
    """Whether it is not worth reading on."""
    lines = [line for table in tables for line in table]
    return part.form is Form.COMMANDS and _of_commands(lines, is_whole=False) == math.inf


def _of_part(reading: Reading, index: int) -> float:
    parts, total = reading.shape.parts, 0.0
    part, lines = parts[index], [line for record in reading.records for line in record[index]]
    widths = set(map(len, lines))
    is_uncounted = part.rows and not (isinstance(part.rows, Count) and part.rows.variables)
    if is_uncounted and index > 0 and not reading.shape.counters():
        total += 1.5  # what are the numbers above it for?
    match part.form:
        case Form.COMMANDS:
            return total + _of_commands(lines)
        case Form.ENDED if max(widths) < 4:
            return total + 2
        case Form.FREE if all(type(value) is int for line in lines for value in line):
            return total + 2  # numbers are nearly always counted
        case Form.FIELDS:
            total += 0.5 * _is_counted(reading, index) + 0.3 * _is_no_tree(reading, index)
            return total + sum(_is_mixed(column) for column in zip(*lines))
        case Form.ROW if len(widths) == 1 and max(widths) <= 3:
            # Pairs and edges stay as narrow whatever the counts are, even if one happens to agree.
            beside = [one for one in parts[index - 1 : index + 2] if one.rows]
            if part.rows is None:
                total += 0.6 * any(one.width == Count(plus=max(widths)) for one in beside)
            elif max(widths) <= 2 or _are_edges(lines, reading):
                total += 0.5
    return total + _is_mixed(tuple(value for line in lines for value in line))


def _is_counted(reading: Reading, index: int) -> bool:
    """Whether a line of fields is as wide as the first number says, or one less."""
    part, first = reading.shape.parts[index], Count((Variable(0, 0),))
    is_below = index > 0 and reading.shape.parts[0].is_scalars and reading.shape.parts[0].width.plus
    if not (is_below and part.rows is None and part.width.plus > 2):
        return False
    return {first.of(record) - part.width.plus for record in reading.records} in ({0}, {1})


def _is_no_tree(reading: Reading, index: int) -> bool:
    """Of one line less than a number, which is nearly always a tree's edges."""
    part, tables = reading.shape.parts[index], [record[index] for record in reading.records]
    if not (isinstance(part.rows, Count) and part.rows.plus == -1 and part.width.plus > 1):
        return False
    return any(
        joins([(x[0], x[1]) for x in table]) < len(table)
        or any(type(v) is not int or v > len(table) + 1 for x in table for v in x[:2])
        for table in tables
    )


def _is_mixed(values: Line) -> bool:
    """0110 and 1011 are of one kind, though only the second is read as a number."""
    return len({type(value) is int or str(value).isdecimal() for value in values}) > 1


def _of_commands(lines: list[Line], is_whole: bool = True) -> float:
    widths = defaultdict(set)
    for line in lines:
        widths[line[0]].add(len(line))
    is_prose = len(widths) == len(lines) and all(type(v) is str for line in lines for v in line)
    if len(widths) > 12 or is_prose or any(len(one) > 1 for one in widths.values()):
        return math.inf
    if all(type(verb) is str and re.fullmatch(r"[^\d\s]+", verb) for verb in widths):
        return 0
    repeats = len(lines) > len(widths) or not is_whole
    return 1.5 if widths.keys() <= set(range(9)) and repeats else math.inf


def _are_edges(lines: list[Line], reading: Reading) -> bool:
    header = [value for record in reading.records for line in record[0] for value in line]
    top = max((value for value in header if type(value) is int), default=0)
    is_small = all(type(end) is int and 0 <= end <= top for line in lines for end in line[:2])
    return is_small and all(line[0] != line[1] for line in lines)

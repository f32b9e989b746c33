"""The smallest shape that reads every sample of standard input.

Shapes grow a part at a time, the cheapest first, and one that fails on any sample is dropped at
once. A cost stands for how surprising the part would be in a real problem; a line of one or two
fields costs 1.2. The order of the costs matters more than their values.
"""

import heapq
import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, count, takewhile

from submitkit.draft.doubt import doubt, is_absurd
from submitkit.draft.shape import Count, Form, Line, Part, Reading, Record, Shape, Until, Variable

MOST_PARTS = 12
MOST_VARIABLES = 8  # the latest; no count refers further back
BEAM = 12  # of the shapes that have read equally far, only so many of the cheapest grow
MOST_STEPS = 3_000_000  # a step is about the reading of one line; this many take a few seconds
PLAIN_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,99}")
TERMINATOR = re.compile(r"(0|-1)( (0|-1))*|0\.0+|[^\w\s]|end|eof|quit|stop", re.I)

Cursors = list[tuple[Record, int]]  # for each sample: its first record so far, and the next line


def split(text: str) -> list[Line]:
    lines = (line.split() for line in text.rstrip().split("\n"))
    return [tuple(int(w) if PLAIN_INTEGER.fullmatch(w) else w for w in words) for words in lines]


def read_as(shape: Shape, texts: list[str]) -> Reading | None:
    return _whole(shape, list(map(split, texts)))


def read_lines(texts: list[str]) -> Reading | None:
    return next((reading for _, reading in readings(texts)), None)


def readings(texts: list[str], most_steps: int = MOST_STEPS) -> Iterator[tuple[float, Reading]]:
    """With their costs, the likeliest first."""
    samples, order, steps = list(map(split, texts)), count(), 0
    last, length = samples[0][-1], sum(map(len, samples))
    is_shared = all(len(lines) > 1 and lines[-1] == last for lines in samples)
    terminator = last if is_shared and TERMINATOR.fullmatch(" ".join(map(str, last))) else None
    frames: list[tuple[float, Count | Until | None]] = [(0, None), (1.8, Count()), (3.2, Until())]
    frames += [(1.1, Until(terminator))] if terminator else []
    # A shape waits with the cursors from before its last part, which is read only when it is due.
    heap: list[tuple[float, int, Shape, Cursors | Reading]] = [
        (cost, next(order), Shape((), cases), [((), int(cases == Count()))] * len(samples))
        for cost, cases in sorted(frames, key=lambda frame: frame[0])
    ]
    arrivals: Counter[object] = Counter()
    while heap and steps < most_steps:
        cost, _, shape, cursors = heapq.heappop(heap)
        if isinstance(cursors, Reading):
            yield from [(cost, cursors)] if cost < math.inf else []
            continue
        if shape.parts:
            cursors = _advance(shape.parts[-1], cursors, samples)
            steps += 10 + length // 20 + sum(len(record[-1]) for record, _ in cursors)
            if len(cursors) < len(samples) or not any(record[-1] for record, _ in cursors):
                continue
            if is_absurd(shape.parts[-1], [record[-1] for record, _ in cursors]):
                continue
        is_over = all(start == len(lines) for (_, start), lines in zip(cursors, samples))
        if is_over if shape.cases is None else len(shape.parts) > 1:  # one part is only a block
            steps += length
            if reading := _whole(shape, samples):
                heapq.heappush(
                    heap, (cost + doubt(reading, terminator), next(order), shape, reading)
                )
        place = shape.cases, *(start for _, start in cursors)
        arrivals[place] += 1
        if arrivals[place] <= BEAM:
            for more, part in _next_parts(shape, cursors, samples, terminator):
                longer = shape._replace(parts=(*shape.parts, part))
                heapq.heappush(heap, (cost + more, next(order), longer, cursors))
                steps += 10


def _advance(part: Part, cursors: Cursors, samples: list[list[Line]]) -> Cursors:
    """For the samples up to the first that the part does not fit."""
    after = []
    for (record, start), lines in zip(cursors, samples):
        if (found := part.read(lines, start, record)) is None:
            break
        after.append(((*record, found[0]), found[1]))
    return after


def _whole(shape: Shape, samples: list[list[Line]]) -> Reading | None:
    read = [shape.read(lines) or [] for lines in samples]
    records = list(dict.fromkeys(record for records in read for record in records))
    return Reading(shape, records, list(map(len, read))) if all(read) else None


def _next_parts(
    shape: Shape, cursors: Cursors, samples: list[list[Line]], terminator: Line | None
) -> Iterator[tuple[float, Part]]:
    rests = [len(lines) - start for (_, start), lines in zip(cursors, samples)]
    if len(shape.parts) == MOST_PARTS or not any(rests):
        return
    (record, start), lines = max(zip(cursors, samples), key=lambda p: len(p[1]) - p[0][1])
    line, counts = lines[start], list(_counts(shape, record))
    forms = [
        (1 + (cost - 0.5 if n.plus else cost), Part(Form.ROW, n))
        for cost, n in counts
        if n.of(record) == len(line)
    ]
    forms += _forms(line)
    is_below_block = any(part.rows for part in shape.parts)  # single lines mostly come first
    heights: list[tuple[float, Count | Until | None]] = [(0.05 if is_below_block else 0, None)]
    # A count explains a variable that would otherwise be arbitrary, which is worth a little.
    heights += [(cost - 0.1, n) for cost, n in counts if 0 <= n.of(record) <= max(rests)]
    if shape.cases is None:
        heights += [(3.7, Until()), *([(2.4, Until(terminator))] if terminator else [])]
        alike = len(list(takewhile(lambda one: len(one) == len(line), lines[start : start + 31])))
        heights += [(3.4, Count(plus=alike))] if 4 <= alike <= 30 else []
    for form_cost, part in forms:
        for height_cost, rows in heights:
            is_square = isinstance(rows, Count) and set(rows.variables) & set(part.width.variables)
            is_block = part.form in (Form.TRIANGLE, Form.COMMANDS)
            is_blank = part == Part(Form.FIELDS)
            if not (is_block if rows is None else is_blank):
                yield form_cost + height_cost + (0.4 if is_square else 0), part._replace(rows=rows)


def _forms(line: Line) -> Iterator[tuple[float, Part]]:
    """Those that need no variable, for a part that starts with this line."""
    width = Count(plus=len(line))
    if len(line) <= 6:
        yield 1.2 + 0.15 * max(0, len(line) - 2), Part(Form.FIELDS, width)
    else:
        yield 1.9, Part(Form.ROW, width)
    for lead in 1, 2, 3:
        yield 1 + lead / 2, Part(Form.LISTED, Count(plus=lead))
    for end in 0, -1:
        yield 1.6, Part(Form.ENDED, Count(plus=end))
    yield 1.4, Part(Form.TRIANGLE)
    yield 1.7, Part(Form.COMMANDS)
    yield 4, Part(Form.FREE)


def _counts(shape: Shape, record: Record) -> Iterator[tuple[float, Count]]:
    variables = [
        Variable(index, field)
        for index, part in enumerate(shape.parts)
        if part.is_scalars
        for field, value in enumerate(record[index][0])
        if type(value) is int
    ][-MOST_VARIABLES:]
    used = shape.counters()
    for rank, variable in enumerate(variables):
        # Counts are mostly used once each: the nearest line's first, and those from left to right.
        cost = (0.4 if variable in used else 0) + 0.001 * rank - 0.01 * variable.part
        cost += 0.02 * any(other > variable for other in used)
        yield cost, Count((variable,))
        yield cost + 0.9, Count((variable,), plus=-1)
        yield cost + 2, Count((variable,), plus=1)
        yield cost + 2, Count((variable,), times=2)
    for pair in combinations(variables, 2):
        yield 2.2, Count(pair)

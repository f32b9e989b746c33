"""Searching for the smallest tree that reads every sample of standard input.

Trees grow a part at a time, the cheapest first, and one that fails on any sample is dropped at
once. A part is a line or a block of lines. Its cost stands for how surprising it would be in a real
problem; a line of one or two fields costs 1.2. The order of the costs matters more than the values.
"""

import heapq
import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, count, takewhile
from typing import Any, NamedTuple

from submitkit.draft.coincidence import coincidence_cost, is_implausible
from submitkit.draft.expr import Expr, evaluate, names_in, offset, op, plus
from submitkit.draft.tree import (
    Field,
    Line,
    Match,
    Matcher,
    OneOf,
    Repeat,
    Text,
    Tree,
    Words,
    as_cases,
    counters,
    fields,
    match,
    repeat,
    split,
)

MOST_PARTS = 12
WIDEST_EDGE = 3  # Up to this many values on a line are fields, and more may be a list.
MOST_VARIABLES = 8  # A count may refer only to this many of the latest numbers.
BEAM = 12  # Of the trees that have read equally far, only this many of the cheapest grow.
MOST_STEPS = 1_000_000  # A step is about the reading of one line; this many take a few seconds.
TERMINATOR = re.compile(r"(0|-1)( (0|-1))*|0\.0+|[^\w\s]|end|eof|quit|stop", re.I)

Cursor = tuple[dict[str, Any], int]  # the values so far and the next line, in a sample's first case


class Hints(NamedTuple):
    """What a statement says about the shape, so that trees are tried that no sample suggests."""

    has_cases: bool = False
    has_end: bool = False  # a last line that ends the input
    has_text: bool = False  # A line may be one value with spaces in it.
    counts: frozenset[int] = frozenset()  # the constant numbers of lines or values that it gives
    has_formula: bool = False  # A count is a formula, other than n - 1 and the like.


NO_HINTS = Hints()


class PartialTree(NamedTuple):
    frame: Callable[[Tree], Tree] | None  # wraps the parts in a loop over test cases
    parts: tuple[Tree, ...]
    cursors: list[Cursor]  # These stand before the last part, which is read only when it is due.

    @property
    def tree(self) -> Tree:
        body = tuple(node for part in self.parts for node in part)
        return self.frame(body) if self.frame else body


def matches(
    texts: list[str], most_steps: int = MOST_STEPS, hints: Hints = NO_HINTS
) -> Iterator[tuple[float, Match]]:
    """Yield the cost and the match of each tree that reads all samples, the likeliest first."""
    samples, order, steps = list(map(split, texts)), count(), 0
    last, length = samples[0][-1], sum(map(len, samples))
    is_shared = all(len(lines) > 1 and lines[-1] == last for lines in samples)
    last_line = " ".join(map(str, last))
    is_mark = (hints.has_end and len({*last}) == 1) or TERMINATOR.fullmatch(last_line)
    terminator = last if is_shared and is_mark else None
    frames = [(0, None, 0), (1.8, partial(as_cases, "@t"), 1), (3.2, partial(as_cases, None), 0)]
    frames += [(1.1, partial(as_cases, None, until=terminator), 0)] if terminator else []
    heap: list[tuple[float, int, PartialTree | Match]] = sorted(
        (cost, next(order), PartialTree(frame, (), [({}, start)] * len(samples)))
        for cost, frame, start in frames
    )
    visits: Counter[object] = Counter()
    while heap and steps < most_steps:
        cost, _, one = heapq.heappop(heap)
        if isinstance(one, Match):
            if cost < math.inf:
                yield cost, one
            continue
        cursors, read = _advance(one, samples)
        steps += 10 + read
        if not cursors:
            continue
        is_finished = all(start == len(lines) for (_, start), lines in zip(cursors, samples))
        # Test cases of one part are only a block, unless a statement calls them so.
        fewest_parts = 1 if hints.has_cases else 2
        if len(one.parts) >= fewest_parts if one.frame else is_finished:
            steps += length
            if whole := match(one.tree, samples):
                heapq.heappush(
                    heap, (cost + coincidence_cost(whole, terminator), next(order), whole)
                )
        place = one.frame, *(start for _, start in cursors)
        visits[place] += 1
        if visits[place] <= BEAM:
            parts = _next_parts(one._replace(cursors=cursors), samples, terminator, hints)
            for more, part in parts:
                longer = PartialTree(one.frame, (*one.parts, part), cursors)
                heapq.heappush(heap, (cost + more, next(order), longer))
                steps += 3


def _advance(one: PartialTree, samples: list[list[Words]]) -> tuple[list[Cursor], int]:
    """Read a tree's last part, and return the new cursors and the number of lines read.

    There are no cursors if the part does not fit.
    """
    if not one.parts:
        return one.cursors, 0
    matcher, after = Matcher(), []
    for number, ((known, start), lines) in enumerate(zip(one.cursors, samples)):
        known = dict(known)
        if (end := matcher.read(one.parts[-1], lines, start, known, (number,))) is None:
            break
        after.append((known, end))
    read = sum(map(len, matcher.match.rows.values()))
    fits = len(after) == len(samples) and read and not is_implausible(matcher.match)
    return (after if fits else []), read


def _next_parts(
    one: PartialTree, samples: list[list[Words]], terminator: Words | None, hints: Hints
) -> Iterator[tuple[float, Tree]]:
    rests = [len(lines) - start for (_, start), lines in zip(one.cursors, samples)]
    if len(one.parts) == MOST_PARTS or not any(rests):
        return
    number, longest = len(one.parts), rests.index(max(rests))
    (known, start), lines = one.cursors[longest], samples[longest]
    words, counts, rows = lines[start], list(_counts(one.parts, known, hints)), f"@{number}"
    widths = [x for x in counts if evaluate(x[1], known) == len(words)]
    widths += [(0.4, count) for count in hints.counts if count == len(words) > WIDEST_EDGE]
    forms = [*_line_forms(number, words, widths)]
    if hints.has_text and str in map(type, words):
        forms.append((1.25, Line((Text(f"@{number}.0"),))))
    # A count explains a number that would otherwise be arbitrary, which is worth a little.
    heights: list[tuple[float, Expr | None, Words | None]] = [
        (cost - 0.1, n, None) for cost, n in counts if 0 <= evaluate(n, known) <= max(rests)
    ]
    heights += [(1.3, count, None) for count in hints.counts if 1 < count <= max(rests)]
    if not one.frame:
        heights += [(3.7, None, None), *([(2.4, None, terminator)] if terminator else [])]
        alike = len(list(takewhile(lambda x: len(x) == len(words), lines[start : start + 31])))
        heights += [(3.4, alike, None)] if 4 <= alike <= 30 else []
    for cost, n in (x for x in counts if 0 < 2 * evaluate(x[1], known) <= max(rests)):
        yield from ((cost + 4, repeat(rows, n, group)) for group in _groups(number, words))
    is_below_block = any(not isinstance(part[0], Line) for part in one.parts)
    for form_cost, line in forms:
        used = counters((line,))
        if rows not in used and not any(isinstance(item, OneOf) for item in line.items):
            yield form_cost + 0.05 * is_below_block, (line,)  # Single lines mostly come first.
        for cost, height, until in heights if line.items else ():
            is_square = used.intersection(names_in(height or 0))
            yield form_cost + cost + 0.4 * bool(is_square), repeat(rows, height, (line,), until)


def _line_forms(
    number: int, words: Words, widths: list[tuple[float, Expr]]
) -> Iterator[tuple[float, Line]]:
    """Yield each form, with its cost, that a line with these words may have."""

    def with_list(count: Expr | None, lead: Tree = (), until: Words | None = None) -> Line:
        return Line((*lead, *repeat(f"@{number}:", count, (Field(f"@{number}.*"),), until)))

    for cost, width in widths:
        yield 1 + cost - 0.5 * bool(offset(width)), with_list(width)
    if len(words) <= 6:
        yield 1.2 + 0.15 * max(0, len(words) - 2), Line(fields(number, len(words)))
    else:
        yield 1.9, with_list(len(words))
    for lead in (fields(number, width) for width in (1, 2, 3)):  # The last one counts the rest.
        yield 1 + len(lead) / 2, with_list(lead[-1].name, lead)
    for end in 0, -1:
        yield 1.6, with_list(None, until=(end,))
    yield 1.4, with_list(plus(op("index", f"@{number}"), 1))  # a triangle
    yield 1.7, Line((OneOf(f"@{number}."),))
    yield 4, with_list(None)


def _groups(number: int, words: Words) -> Iterator[Tree]:
    """Yield pairs of lines that may repeat: a few numbers, and a list that one of them counts."""
    lead = fields(number, len(words))
    for size in lead if len(words) <= WIDEST_EDGE else ():
        yield Line(lead), Line(repeat(f"@{number}:", size.name, (Field(f"@{number}.*"),)))


def _counts(
    parts: tuple[Tree, ...], known: dict[str, Any], hints: Hints
) -> Iterator[tuple[float, Expr]]:
    variables = [
        (number, item.name)
        for number, (node, *_) in enumerate(parts)
        if isinstance(node, Line) and all(type(item) is Field for item in node.items)
        for item in node.items
        if isinstance(item, Field) and type(known[item.name]) is int
    ][-MOST_VARIABLES:]
    used = counters(tuple(node for part in parts for node in part))
    for rank, (number, name) in enumerate(variables):
        # Counts are mostly used once each: the nearest line's first, and those from left to right.
        cost = 0.4 * (name in used) + 0.001 * rank - 0.01 * number
        cost += 0.02 * any(later in used for _, later in variables[rank + 1 :])
        yield cost, name
        yield cost + 0.9, plus(name, -1)
        yield cost + 2, plus(name, 1)
        yield cost + 2, op("*", 2, name)
    for (_, first), (_, second) in combinations(variables, 2):
        yield 2.2, op("*", first, second)
        if hints.has_formula:
            yield 1.5, op("+", first, second)
    if not hints.has_formula:
        return
    for _, name in variables:
        powers = [op("**", 2, name)] if 0 <= known[name] < 20 else []
        others = plus(name, -2), op("*", 3, name), *powers, *(plus(x, -1) for x in powers)
        yield from ((1.5, count) for count in others)


def test_cases(found: Match) -> list[int]:
    """Return the line at which each test case of the first sample starts, and the last ends."""
    match found.tree:
        case [Line([Field(name)]), Repeat(loop, count)] if count == name:
            return found.iterations[loop][(0,)]
        case [_, Repeat(loop, is_cases=True)]:
            return found.iterations[loop][(0,)]
    return []

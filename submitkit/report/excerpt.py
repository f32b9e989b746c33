"""Cutting long text down to the part that explains a failure."""

import json
import os
import re
from typing import NamedTuple

from submitkit.problem.verdict import Rule, tidy_lines

WIDTH = 100
CONTEXT = 30  # characters kept before the difference
LINES = 5
ODD_SPACES = re.compile(r"^ +| +$| {2,}")


class Difference(NamedTuple):
    where: str
    expected: list[str]
    got: list[str]


def visible(line: str) -> str:
    """Spaces that could be missed become dots, and other invisible characters escapes."""
    line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
    line = re.sub(r"\\udc([89a-f].)", r"\\x\1", line)  # a byte that is not UTF-8
    return ODD_SPACES.sub(lambda spaces: "·" * len(spaces[0]), line)


def window(line: str, start: int = 0) -> str:
    return visible(
        "…" * (start > 0) + line[start : start + WIDTH] + "…" * (len(line) > start + WIDTH)
    )


def text_of(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def head(data: bytes, count: int) -> list[str]:
    """The first lines, each cut to the width."""
    data = data.removesuffix(b"\n")
    lines = [window(text_of(line[: 8 * WIDTH])) for line in data.split(b"\n", count)[:count]]
    return lines + _more(data.count(b"\n") + 1 - count) if data else ["(nothing)"]


def _more(count: int) -> list[str]:
    return [f"… {count:,} more line{'s' * (count > 1)}"] if count > 0 else []


def _column(ours: str, theirs: str) -> int:
    """Where to start showing two lines so that their first difference is in sight."""
    common = len(os.path.commonprefix([ours, theirs]))
    return 0 if common < WIDTH - CONTEXT else common - CONTEXT


def difference(output: bytes, expected: bytes, rule: Rule) -> Difference:
    if rule.is_function:
        return _of_results(output, expected)
    ours, theirs = tidy_lines(output), tidy_lines(expected)
    index = rule.first_difference(ours, theirs) or 0
    a, b = (lines[index] if index < len(lines) else b"" for lines in (ours, theirs))
    starts = [_column(text_of(a), text_of(b))] * 2
    if rule.tolerance and len(a) + len(b) > WIDTH:  # words may differ and still agree
        pairs = zip(re.finditer(rb"\S+", a), re.finditer(rb"\S+", b))
        for pair in (pair for pair in pairs if not rule.same_word(pair[0][0], pair[1][0])):
            starts = [max(0, len(text_of(word.string[: word.start()])) - CONTEXT) for word in pair]
            break

    def excerpt(lines: list[bytes], start: int) -> list[str]:
        if index >= len(lines):
            return [f"(ends after line {index:,})" if index else "(nothing)"]
        first = window(text_of(lines[index]), start) or "(an empty line)"
        rest = [window(text_of(line[: 8 * WIDTH])) for line in lines[index + 1 : index + LINES]]
        return [first, *rest, *_more(len(lines) - index - LINES)]

    where = f"line {index + 1:,}" + (f", column {starts[0] + 1:,}" if starts[0] else "")
    return Difference(f", from {where}", excerpt(theirs, starts[1]), excerpt(ours, starts[0]))


def _of_results(output: bytes, expected: bytes) -> Difference:
    as_json, _, as_repr = output.partition(b"\n")
    wanted = repr(json.loads(expected))
    got = text_of(as_repr).rstrip("\n")
    if as_json and not 0 < len(got) <= WIDTH:  # in the same form, so that the two line up
        try:
            got = repr(json.loads(as_json))
        except (ValueError, RecursionError):
            got = text_of(as_json)
    start = _column(got, wanted)
    where = f", from character {start + 1:,}" if start else ""
    return Difference(where, [window(wanted, start)], [window(got, start)])


def tail(errors: str, count: int) -> list[str]:
    lines = errors.rstrip().split("\n")
    cut = [line[:200] + "…" * (len(line) > 200) for line in lines[-count:]]
    return ["…"] * (len(lines) > count) + cut

"""Cutting long text down to the part that explains a failure."""

import re
from collections.abc import Sequence

from submitkit.core.results import Frame
from submitkit.core.rule import Place

WIDTH = 100
CONTEXT = 30  # characters kept before the difference
LINES = 5
ODD_SPACES = re.compile(r"^ +| +$| {2,}")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: list[str], most: int) -> str:
    return ", ".join(names if len(names) <= most else [*names[:most], "…"])


def joined(things: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(things[:-1]), *things[-1:]]))


def lines_named(numbers: Sequence[int], most: int) -> str:
    return f"line{'s' if len(numbers) > 1 else ''} {listed(list(map(str, numbers)), most)}"


def visible(line: bytes) -> str:
    """Cut a line to the width.

    Spaces that could be missed become dots, and the invisible escapes.
    """
    text = line[: 8 * WIDTH].decode(errors="backslashreplace")
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in _cut(text, WIDTH))
    return ODD_SPACES.sub(lambda spaces: "·" * len(spaces[0]), text)


def head(text: bytes, count: int) -> list[str]:
    """Return the first lines, each cut to the width."""
    text = text.removesuffix(b"\n")
    lines = [visible(line) for line in text.split(b"\n", count)[:count]]
    if (more := text.count(b"\n") + 1 - count) > 0:
        lines.append(f"… {counted(more, 'more line')}")
    return lines if text else ["(nothing)"]


def around(difference: Place) -> tuple[str, list[str]]:
    """Say where a difference is, and return the text from its line on with the place in sight."""
    text, offset = difference
    number, start = text.count(b"\n", 0, offset) + 1, text.rfind(b"\n", 0, offset) + 1
    before = text[start:offset].decode(errors="surrogateescape")
    where = f", from line {number:,}" if number > 1 else ""
    end = ["(and nothing more)"] if offset > len(text) > 0 else []
    if len(before) < WIDTH - CONTEXT:
        return where, head(text[start:], LINES) + end
    kept = ("…" + before[-CONTEXT:]).encode(errors="surrogateescape")
    where = f", from line {number:,}, column {len(before) - CONTEXT + 1:,}"
    return where, head(kept + text[offset:], LINES) + end


def place(frame: Frame) -> str:
    return frame.function or "the top level"


def line_of(text: str, number: int) -> str:
    lines = text.split("\n")
    return _cut(lines[number - 1].strip(), WIDTH) if 0 < number <= len(lines) else ""


def quoted(text: str, number: int) -> str:
    return f"{number:>4}  {line_of(text, number)}"


def tail(prints: str, count: int) -> list[str]:
    lines = [_cut(line, 2 * WIDTH) for line in prints.rstrip().split("\n")]
    return lines if len(lines) <= count else ["…", *lines[-count:]]


def _cut(text: str, width: int) -> str:
    return text if len(text) <= width else text[:width] + "…"

"""Cutting long text down to the part that explains a failure."""

import re
from collections.abc import Sequence

from submitkit.core.results import Frame
from submitkit.core.rule import Place
from submitkit.translation import tr, tr_count

WIDTH = 70  # With its indent, a line of this width fits 80 columns.
CODE_WIDTH = 100
CONTEXT = 30  # characters kept before the difference
LINES = 5
SMALL_BYTES, SMALL_LINES = 2000, 60  # A text within both is shown whole.
ODD_SPACES = re.compile(r"^ +| +$| {2,}")


def listed(names: Sequence[object], most: int) -> str:
    return ", ".join(map(str, names if len(names) <= most else [*names[:most], "…"]))


def joined(things: Sequence[str]) -> str:
    if len(things) < 2:
        return "".join(things)
    return tr("{others} and {last}", others=", ".join(things[:-1]), last=things[-1])


def lines_named(numbers: Sequence[int], most: int) -> str:
    if len(numbers) == 1:
        return tr("line {number}", number=numbers[0])
    return tr("lines {numbers}", numbers=listed(numbers, most))


def is_small(text: bytes) -> bool:
    return len(text) <= SMALL_BYTES and text.count(b"\n") <= SMALL_LINES


def visible(line: bytes, width: int = WIDTH) -> str:
    """Cut a line to the width.

    Spaces that could be missed become dots, and the invisible escapes.
    """
    text = line[: 8 * width].decode(errors="backslashreplace")
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in cut(text, width))
    return ODD_SPACES.sub(lambda spaces: "·" * len(spaces[0]), text)


def head(text: bytes, count: int = LINES, width: int = WIDTH) -> list[str]:
    """Return the first lines, each cut to the width."""
    text = text.removesuffix(b"\n")
    lines = [visible(line, width) for line in text.split(b"\n", count)[:count]]
    if (more := text.count(b"\n") + 1 - count) > 0:
        lines.append(tr_count("… {count:,} more line", "… {count:,} more lines", more))
    return lines if text else [tr("(nothing)")]


def whole_if_small(text: bytes) -> list[str]:
    return head(text, SMALL_LINES + 1, SMALL_BYTES) if is_small(text) else head(text)


def around(difference: Place) -> list[str]:
    """Return the text from the line of a difference on, with the place in sight."""
    text, offset = difference
    start = text.rfind(b"\n", 0, offset) + 1
    before = text[start:offset].decode(errors="surrogateescape")
    if len(before) > WIDTH - CONTEXT:
        before = "…" + before[-CONTEXT:]
    lines = head(before.encode(errors="surrogateescape") + text[offset:])
    if earlier := text.count(b"\n", 0, start):
        lines.insert(0, tr_count("… {count:,} earlier line", "… {count:,} earlier lines", earlier))
    return lines


def place(frame: Frame) -> str:
    return frame.function or tr("the top level")


def line_of(text: str, number: int) -> str:
    lines = text.split("\n")
    return cut(lines[number - 1].strip(), CODE_WIDTH) if 0 < number <= len(lines) else ""


def quoted(text: str, number: int) -> str:
    return f"{number:>4}  {line_of(text, number)}"


def tail(prints: str, count: int) -> list[str]:
    lines = [cut(line, 2 * CODE_WIDTH) for line in prints.rstrip().split("\n")]
    return lines if len(lines) <= count else ["…", *lines[-count:]]


def cut(text: str, width: int) -> str:
    return text if len(text) <= width else text[:width] + "…"

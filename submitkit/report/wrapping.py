"""Fitting a line to the terminal. It breaks only at a space, and never inside a command."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

Styled = tuple[str, str]  # text and its style
COMMAND = "bold"  # Text in this style is to be typed, so it stays whole.
WORD = re.compile(r"(?:`[^`]*`|\S)+ *| +")


def width_of(text: str) -> int:
    """Count the cells that a text takes. A Korean letter takes two."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def padded(text: str, width: int) -> str:
    return text + " " * max(1, width - width_of(text))


def wrapped(pieces: Sequence[Styled], columns: float) -> Iterator[list[Styled]]:
    """Yield the rows of a line. Those after the first are indented further."""
    text = "".join(piece for piece, _ in pieces)
    if width_of(text) <= columns:
        yield list(pieces)
        return
    indent = len(text) - len(text.lstrip()) + 4
    row: list[Styled] = []
    used = 0
    for word, style in _words(pieces):
        is_at_a_space = used > indent and row[-1][0].endswith(" ")
        if is_at_a_space and used + width_of(word.rstrip()) > columns:
            yield [*row[:-1], (row[-1][0].rstrip(), row[-1][1])]
            row, used = [(" " * indent, "")], indent
        row.append((word, style))
        used += width_of(word)
    yield row


def _words(pieces: Sequence[Styled]) -> Iterator[Styled]:
    """Yield each word with the spaces after it."""
    for text, style in pieces:
        yield from ((word, style) for word in ([text] if style == COMMAND else WORD.findall(text)))

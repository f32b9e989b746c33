"""The writers of an input that is being made, one for each format of readers.py."""

from __future__ import annotations

from itertools import chain
from typing import Any

from submitkit.translation import tr

BREAK = "\n"


class StringWriter:
    """A writer of one string that holds several values, with a separator between them.

    Every writer gathers its values in one list, so that a failed turn can be cut off its end.
    """

    is_text = True

    def __init__(self, separator: str) -> None:
        self.values: list[Any] = []
        self.separator = separator

    def put_list(self, items: list[Any]) -> None:
        self.values += items

    def line(self) -> None:
        """Do nothing, since a string has no lines."""

    def end_turn(self, start: int, is_flat: bool) -> None:
        """End the turn whose values begin at index `start`."""
        if not is_flat:
            self.line()

    def turns(self, columns: list[list[Any]], is_flat: bool) -> list[Any]:
        """Join columns into turns. The first column has each turn's first value, and so on."""
        words = [map(str, column) for column in columns]
        return list(map(self.separator.join, zip(*words)) if words[1:] else words[0])

    def put_turns(self, turns: list[Any], is_flat: bool) -> None:
        self.values += turns

    def put_rows(self, values: list[Any]) -> None:
        """Write a whole loop that has one value in each turn."""
        self.line()
        start = len(self.values)
        if values:
            self.put_turns(values, False)
        self.close(start, False, None)

    def first_line(self, start: int) -> str:
        return " ".join(map(str, self.values[start : start + 20])).partition(BREAK)[0].strip()

    def close(self, start: int, is_flat: bool, until: str | None) -> None:
        if until is not None or (is_flat and start == len(self.values)):
            self.put_list((until or "").split())
        if not is_flat:
            self.line()

    def finish(self) -> Any:
        return self.separator.join(map(str, self.values))


class LineWriter(StringWriter):
    """A writer of standard input."""

    def __init__(self) -> None:
        super().__init__(" ")

    def put_list(self, items: list[Any]) -> None:
        if items:
            self.values += items
        elif self.values[-1:] in ([], [BREAK]):
            self.values.append("")  # An empty list still has its line.

    def line(self) -> None:
        if self.values and self.values[-1] is not BREAK:
            self.values.append(BREAK)

    def put_turns(self, turns: list[Any], is_flat: bool) -> None:
        self.values.append((" " if is_flat else BREAK).join(turns))
        self.end_turn(0, is_flat)

    def finish(self) -> Any:
        self.line()
        return super().finish().replace(" \n", "\n").replace("\n ", "\n")


def as_text(built: object) -> str:
    """Return the text of what a builder has made. In a list, each item is a line.

    A line that is itself a list has a space between its values.
    """
    if not isinstance(built, (list, tuple)):
        return str(built)
    lines = (" ".join(map(str, one)) if isinstance(one, (list, tuple)) else one for one in built)
    return "".join(f"{line}\n" for line in lines)


class ArgumentWriter(StringWriter):
    """A writer of a function's arguments. A turn is a list, unless it has only one value."""

    is_text = False

    def __init__(self) -> None:
        super().__init__("")
        self.places: dict[int, int] = {}  # argument numbers from x.argument, by index in `values`

    def put_list(self, items: list[Any]) -> None:
        self.values.append(items[:])  # The checker may change the list that it is given.

    def end_turn(self, start: int, is_flat: bool) -> None:
        if not is_flat and len(self.values) != start + 1:
            self.close(start, is_flat, None)

    def turns(self, columns: list[list[Any]], is_flat: bool) -> list[Any]:
        return list(map(list, zip(*columns))) if is_flat or columns[1:] else columns[0]

    def put_turns(self, turns: list[Any], is_flat: bool) -> None:
        self.values += chain.from_iterable(turns) if is_flat else turns

    def close(self, start: int, is_flat: bool, until: str | None) -> None:
        self.values[start:] = [self.values[start:]]

    def finish(self) -> Any:
        arguments, place = {}, 0
        for index, value in enumerate(self.values):
            place = self.places.get(index, place + 1)
            arguments[place] = value
        if sorted(arguments) != [*range(1, len(self.values) + 1)]:
            raise ValueError(tr("`x.argument` must leave each argument described exactly once"))
        return tuple(arguments[place] for place in sorted(arguments))

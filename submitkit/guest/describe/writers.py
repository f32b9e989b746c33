"""Where the values go when an input is made. They gather in one list, whose end can be undone."""

from __future__ import annotations

from typing import Any

BREAK = "\n"


class String:
    """One string that holds several values, with a separator between them."""

    is_text = True

    def __init__(self, separator: str) -> None:
        self.values: list[Any] = []
        self.separator = separator

    def put_list(self, items: list[Any]) -> None:
        self.values += items

    def line(self) -> None:
        """A string has no lines."""

    def end_turn(self, start: int, is_flat: bool) -> None:
        """`start` is where the turn's values begin."""
        if not is_flat:
            self.line()

    def first_line(self, start: int) -> str:
        return " ".join(map(str, self.values[start : start + 20])).partition(BREAK)[0].strip()

    def close(self, start: int, is_flat: bool, until: str | None) -> None:
        if until is not None or (is_flat and start == len(self.values)):
            self.put_list((until or "").split())
        if not is_flat:
            self.line()

    def finish(self) -> Any:
        return self.separator.join(map(str, self.values))


class Lines(String):
    """Standard input."""

    def __init__(self) -> None:
        super().__init__(" ")

    def put_list(self, items: list[Any]) -> None:
        is_at_start = self.values[-1:] in ([], [BREAK])
        self.values += items or [""] * is_at_start  # an empty list still has its line

    def line(self) -> None:
        if self.values and self.values[-1] is not BREAK:
            self.values.append(BREAK)

    def finish(self) -> Any:
        self.line()
        return super().finish().replace(" \n", "\n").replace("\n ", "\n")


class Arguments(String):
    """A function's arguments. A turn of several values is a list, and a turn of one is that one."""

    is_text = False

    def __init__(self) -> None:
        super().__init__("")
        self.places: dict[int, int] = {}  # of the arguments that are described out of order

    def put_list(self, items: list[Any]) -> None:
        self.values.append(items[:])  # the checker may change the list that it is given

    def end_turn(self, start: int, is_flat: bool) -> None:
        if not is_flat and len(self.values) != start + 1:
            self.close(start, is_flat, None)

    def close(self, start: int, is_flat: bool, until: str | None) -> None:
        self.values[start:] = [self.values[start:]]

    def finish(self) -> Any:
        arguments, place = {}, 0
        for index, value in enumerate(self.values):
            place = self.places.get(index, place + 1)
            arguments[place] = value
        if sorted(arguments) != [*range(1, len(self.values) + 1)]:
            raise ValueError("x.argument must leave each argument described exactly once")
        return tuple(arguments[place] for place in sorted(arguments))

"""The formats of an input: one string, lines of text, or a function's arguments.

Each has a reader, which gives the values of an input that is being checked, and a writer, which
collects the values of one that is being made. The turns of a *flat* loop (`x.items`) share one line
or one list.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any

WHOLE, DECIMAL = "-?[0-9]+", r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
NEXT_NUMBER = re.compile(rf"{WHOLE}(?:\s+|$)").match  # on a line, with the gap after it
MANY_OPTIONS = 30
OPTION_INDEX: dict[object, int] = {}  # where each name was last found in a list of options
BREAK = "\n"


class Refused(AssertionError):
    """The input that is being read is not as described. This counts as a failed `assert`."""


def refuse_if(fault: str) -> None:
    if fault:
        raise Refused(fault)


def short_repr(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:39]}…"


@lru_cache(maxsize=256)
def _followed_by(shape: str, gap: str) -> re.Pattern[str]:
    return re.compile(f"(?:{shape})(?=(?P<gap>{gap}|$))")


def _word_of(letters: str) -> str:
    return f"a word of the letters {short_repr(letters)}"


def _is_listed(name: object, options: Sequence[Any]) -> bool:
    """Look a name up quickly in a long list of options. After False, it may still be there."""
    if len(options) < MANY_OPTIONS or not type(name) is type(options[0]) is str:
        return False
    # Lists change, so a place that is remembered is only a hint.
    if name not in (options[-1], options[OPTION_INDEX.get(name, 0) % len(options)]):
        OPTION_INDEX.update(zip(map(str, options), range(len(options))))
    return name in (options[-1], options[OPTION_INDEX.get(name, 0) % len(options)])


class StringReader:
    """A reader of one string that holds several values, with a separator between them."""

    name = "the string"

    def __init__(self, text: str, separator: str) -> None:
        self.current, self.at, self.gap = text, 0, re.escape(separator)
        self.is_fresh = True  # Nothing has been taken from `current` yet.

    def take(self, shape: str, what: str) -> str:
        found = _followed_by(shape, self.gap).match(self.current, self.at)
        if not found and self.at == len(self.current):
            raise Refused(f"{self.name} ends where {what} should follow")
        if not found:
            raise Refused(f"{short_repr(self.next_word())} is not {what}")
        self.at, self.is_fresh = found.end("gap"), False
        return found[0]

    def next_word(self) -> str:
        return re.split(self.gap or " ", self.current[self.at : self.at + 50])[0]

    def number(self) -> int:
        return int(self.take(WHOLE, "a whole number"))

    def decimal(self) -> float:
        return float(self.take(DECIMAL, "a number"))

    def word(self, letters: str, longest: int) -> str:
        # With no separator, only its length ends a word.
        times = "*" if self.gap else f"{{0,{longest}}}"
        return self.take(f"[{re.escape(letters)}]{times}", _word_of(letters))

    def text(self, pattern: str) -> str:
        return self.take(pattern, f"text of the pattern {pattern}")

    def option(self, options: Sequence[Any]) -> Any:
        if _is_listed(word := self.next_word(), options):
            self.take(f".{{{len(word)}}}", word)
            return word
        near = {str(one): one for one in options if self.current.startswith(str(one), self.at)}
        shape = "|".join(map(re.escape, sorted(near, key=len, reverse=True))) or "(?!)"
        return near[self.take(shape, f"one of {short_repr(options[:9])}")]

    def numbers(self, count: int | None) -> list[int]:
        """Read `count` numbers, or all that are left if `count` is None."""
        found: list[int] = []
        while len(found) != count and self.at < len(self.current):
            found.append(self.number())
        # The line of an empty list may be blank, or be left out.
        self.is_fresh &= bool(self.current)
        return found

    def line(self) -> None:
        """Do nothing, since a string has no lines."""

    def open(self, is_flat: bool) -> None:
        """Start a loop."""
        if not is_flat:
            self.line()

    def has_more(self, is_flat: bool, until: str | None) -> bool:
        return self.at < len(self.current) and self.next_word() != until

    def begin_turn(self, is_flat: bool) -> None:
        """Do nothing, since only the turns of a function's list need a start."""

    def end_turn(self, is_flat: bool) -> None:
        if not is_flat:
            self.line()

    def close(self, is_flat: bool, until: str | None) -> None:
        for word in (until or "").split():
            self.take(re.escape(word), short_repr(until))
        self.is_fresh &= bool(self.current) or not is_flat
        self.end_turn(is_flat)

    def finish(self) -> None:
        if self.at < len(self.current):
            raise Refused(f"{short_repr(self.next_word())} is left over at the end of {self.name}")


class LineReader(StringReader):
    """A reader of standard input. Any run of spaces separates values; line breaks must be exact."""

    def __init__(self, text: str) -> None:
        self.lines, self.place = text.rstrip().split("\n"), 0
        self.gap, self.is_fresh = r"\s+", True
        self._advance()

    def _advance(self) -> None:
        is_over = self.place >= len(self.lines)
        self.name = "the input" if is_over else "the line"
        self.current = "" if is_over else self.lines[self.place].strip()
        self.place, self.at, self.is_fresh = self.place + 1, 0, True

    def number(self) -> int:
        """Read a number with one match, since a large input has millions."""
        if not (found := NEXT_NUMBER(self.current, self.at)):
            return super().number()
        self.at, self.is_fresh = found.end(), False
        return int(found[0])

    def numbers(self, count: int | None) -> list[int]:
        """Read a list in one go if it fills its line."""
        words = [] if self.at else self.current.split()
        if not words or count not in (None, len(words)) or not all(map(NEXT_NUMBER, words)):
            return super().numbers(count)
        self.at, self.is_fresh = len(self.current), False
        return list(map(int, words))

    def line(self) -> None:
        if not self.is_fresh:
            super().finish()
            self._advance()

    def has_more(self, is_flat: bool, until: str | None) -> bool:
        if is_flat:
            return super().has_more(is_flat, until)
        return self.place <= len(self.lines) and " ".join(self.current.split()) != until

    def finish(self) -> None:
        self.line()
        if self.place <= len(self.lines) and self.lines != [""]:
            raise Refused(f"{short_repr(self.current)} comes after all that is described")


class TurnReader(LineReader):
    """A reader that notes the lines at which the turns of each outermost loop start, and end."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.loops: list[list[int]] = []
        self._depth = 0

    def open(self, is_flat: bool) -> None:
        super().open(is_flat)
        self._depth += 1
        if self._depth == 1:
            self.loops.append([])

    def begin_turn(self, is_flat: bool) -> None:
        if self._depth == 1 and not is_flat:
            self.loops[-1].append(self.place - 1)

    def close(self, is_flat: bool, until: str | None) -> None:
        self.begin_turn(is_flat)  # The last turn ends where another would start.
        self._depth -= 1
        super().close(is_flat, until)


class ListCursor:
    """A list that is being read, and the position of its next value."""

    def __init__(self, values: list[Any], is_turn: bool = False) -> None:
        self.values, self.at, self.is_turn = values, 0, is_turn


class ArgumentReader:
    """A reader of a function's arguments. A turn is a list, unless it has only one value."""

    def __init__(self, values: list[Any]) -> None:
        self.frames = [ListCursor(values)]
        self.place = 1
        self.taken: set[int] = set()

    def take(self, kinds: tuple[type, ...], what: str, depth: int | None = 0) -> Any:
        """Take the next value. `depth` is the nesting of lists that is wanted; None allows any."""
        frame = self.frames[-1]
        if frame.is_turn and depth is not None and _depth(frame.values[0]) > depth:
            if len(frame.values[0]) < 2:
                raise Refused(f"{short_repr(frame.values[0])} is not {what}; x.items makes a list")
            frame.values = frame.values[0]
        frame.is_turn = False
        if len(self.frames) == 1:
            self.place = frame.at + 1
            self.taken.add(frame.at)
        if frame.at >= len(frame.values):
            name = "the list" if self.frames[1:] else "the input"
            raise Refused(f"{name} ends where {what} should follow")
        value, frame.at = frame.values[frame.at], frame.at + 1
        if kinds and type(value) not in kinds:
            raise Refused(f"{short_repr(value)} is not {what}")
        return value

    def number(self) -> int:
        return int(self.take((int,), "a whole number"))

    def decimal(self) -> float:
        return float(self.take((int, float), "a number"))

    def word(self, letters: str, longest: int) -> str:
        word: str = self.take((str,), "a string")
        if set(word) - set(letters):
            raise Refused(f"{short_repr(word)} is not {_word_of(letters)}")
        return word

    def text(self, pattern: str) -> str:
        text: str = self.take((str,), "a string")
        if not re.fullmatch(pattern, text):
            raise Refused(f"{short_repr(text)} is not text of the pattern {pattern}")
        return text

    def option(self, options: Sequence[Any]) -> Any:
        value = self.take((), "one of the options", _depth(options[0]) if options else 0)
        is_same = (value == one and type(value) is type(one) for one in options)
        if not (_is_listed(value, options) or any(is_same)):
            raise Refused(f"{short_repr(value)} is not one of {short_repr(options[:9])}")
        return value

    def numbers(self, count: int | None) -> list[int]:
        return self._list_of(int, "a whole number")

    def strings(self) -> list[str]:
        return self._list_of(str, "a string")

    def _list_of(self, kind: type, what: str) -> list[Any]:
        values: list[Any] = self.take((list,), "a list", 1)
        for value in values:
            if type(value) is not kind:
                raise Refused(f"{short_repr(value)} is not {what}")
        return values[:]

    def measure(self, argument: int, is_width: bool) -> int | None:
        """Return the length of an argument, or of its first item (None if it has no item)."""
        self.place = argument
        try:
            value = self.frames[0].values[argument - 1]
            return (len(value[0]) if len(value) else None) if is_width else len(value)
        except (TypeError, LookupError):
            raise Refused("there is no list here") from None

    def line(self) -> None:
        """Do nothing, since arguments have no lines."""

    def open(self, is_flat: bool) -> None:
        self.frames.append(ListCursor(self.take((list,), "a list", None)))

    def has_more(self, is_flat: bool, until: str | None) -> bool:
        return self.frames[-1].at < len(self.frames[-1].values)

    def begin_turn(self, is_flat: bool) -> None:
        if not is_flat:
            self.frames.append(ListCursor([self.take((), "one more item")], is_turn=True))

    def end_turn(self, is_flat: bool) -> None:
        if not is_flat:
            self.close(is_flat, None)

    def close(self, is_flat: bool, until: str | None) -> None:
        frame = self.frames.pop()
        if frame.at < len(frame.values):
            raise Refused(
                f"{short_repr(frame.values[frame.at])} is left over at the end of its list"
            )

    def finish(self) -> None:
        for at, value in enumerate(self.frames[0].values):
            if at not in self.taken:
                self.place = at + 1
                raise Refused(f"{short_repr(value)} is an argument that is not described")


def _depth(value: object) -> int:
    return 1 + max(map(_depth, value[:1]), default=0) if isinstance(value, list) else 0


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
            raise ValueError("x.argument must leave each argument described exactly once")
        return tuple(arguments[place] for place in sorted(arguments))

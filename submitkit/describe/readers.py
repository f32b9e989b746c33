"""The readers of an input that is being checked: one string, lines, or a function's arguments.

The turns of a *flat* loop (`x.items`) share one line or one list.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from submitkit.translation import tr, translatable

WHOLE, DECIMAL = "-?[0-9]+", r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
NEXT_NUMBER = re.compile(rf"{WHOLE}(?:\s+|$)").match  # on a line, with the gap after it
MANY_OPTIONS, MANY_ROWS = 30, 1000
OPTION_INDEX: dict[object, int] = {}  # where each name was last found in a list of options


class Refused(AssertionError):
    """The input that is being read is not as described. This counts as a failed `assert`."""


def refuse_if(fault: str) -> None:
    if fault:
        raise Refused(fault)


def short_repr(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:39]}…"


class Kind(NamedTuple):
    """The messages for one kind of value that a reader may want next.

    `wanted` is what narrows the kind down: its letters, its options, its pattern or its very text.
    """

    wrong: str
    missing: str

    def fault(self, found: object, wanted: object = None) -> str:
        return tr(self.wrong, found=short_repr(found), wanted=short_repr(wanted), pattern=wanted)

    def absence(self, ends_early: str, wanted: object) -> str:
        return tr(ends_early, missing=tr(self.missing, wanted=short_repr(wanted)))


A_VALUE_IS_MISSING = translatable("a value is missing")
INTEGER = Kind(
    translatable("{found} is not a whole number"), translatable("a whole number is missing")
)
NUMBER = Kind(translatable("{found} is not a number"), translatable("a number is missing"))
STRING = Kind(translatable("{found} is not a string"), translatable("a string is missing"))
LIST = Kind(translatable("{found} is not a list"), translatable("a list is missing"))
WORD = Kind(translatable("{found} may only have the letters {wanted}"), STRING.missing)
TEXT = Kind(
    translatable("{found} does not match the regular expression `{pattern}`"), A_VALUE_IS_MISSING
)
OPTION = Kind(translatable("{found} is not one of {wanted}"), A_VALUE_IS_MISSING)
EXACT = Kind(
    translatable("expected {wanted}, but found {found}"), translatable("{wanted} is missing")
)
ANYTHING = Kind("", A_VALUE_IS_MISSING)
LINE_ENDS = translatable("the line ends too soon: {missing}")
LIST_ENDS = translatable("the list ends too soon: {missing}")
INPUT_ENDS = translatable("the input ends too soon: {missing}")


@lru_cache(maxsize=256)
def _followed_by(shape: str, gap: str) -> re.Pattern[str]:
    return re.compile(f"(?:{shape})(?=(?P<gap>{gap}|$))")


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

    ends_early = translatable("the string ends too soon: {missing}")
    left_over = translatable("{found} is left over at the end of the string")

    def __init__(self, text: str, separator: str) -> None:
        self.current, self.at, self.gap = text, 0, re.escape(separator)
        self.is_fresh = True  # Nothing has been taken from `current` yet.

    def take(self, shape: str, kind: Kind, wanted: object = None) -> str:
        found = _followed_by(shape, self.gap).match(self.current, self.at)
        if not found and self.at == len(self.current):
            raise Refused(kind.absence(self.ends_early, wanted))
        if not found:
            raise Refused(kind.fault(self.next_word(), wanted))
        self.at, self.is_fresh = found.end("gap"), False
        return found[0]

    def next_word(self) -> str:
        return re.split(self.gap or " ", self.current[self.at : self.at + 50])[0]

    def number(self) -> int:
        return int(self.take(WHOLE, INTEGER))

    def decimal(self) -> float:
        return float(self.take(DECIMAL, NUMBER))

    def word(self, letters: str, longest: int) -> str:
        # With no separator, only its length ends a word.
        times = "*" if self.gap else f"{{0,{longest}}}"
        return self.take(f"[{re.escape(letters)}]{times}", WORD, letters)

    def text(self, pattern: str) -> str:
        return self.take(pattern, TEXT, pattern)

    def option(self, options: Sequence[Any]) -> Any:
        if _is_listed(word := self.next_word(), options):
            self.take(f".{{{len(word)}}}", EXACT, word)
            return word
        near = {str(one): one for one in options if self.current.startswith(str(one), self.at)}
        shape = "|".join(map(re.escape, sorted(near, key=len, reverse=True))) or "(?!)"
        return near[self.take(shape, OPTION, options)]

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
            self.take(re.escape(word), EXACT, until)
        self.is_fresh &= bool(self.current) or not is_flat
        self.end_turn(is_flat)

    def finish(self) -> None:
        if self.at < len(self.current):
            raise Refused(tr(self.left_over, found=short_repr(self.next_word())))


class LineReader(StringReader):
    """A reader of standard input. Any run of spaces separates values; line breaks must be exact."""

    left_over = translatable("{found} is left over at the end of the line")

    def __init__(self, text: str) -> None:
        self.lines, self.place = text.rstrip().split("\n"), 0
        self.gap, self.is_fresh = r"\s+", True
        self._advance()

    def _advance(self) -> None:
        is_over = self.place >= len(self.lines)
        self.ends_early = INPUT_ENDS if is_over else LINE_ENDS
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
            raise Refused(tr("the input should end before {found}", found=short_repr(self.current)))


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

    def take(
        self, types: tuple[type, ...], kind: Kind, depth: int | None = 0, wanted: object = None
    ) -> Any:
        """Take the next value. `depth` is the nesting of lists that is wanted; None allows any."""
        frame = self.frames[-1]
        if frame.is_turn and depth is not None and _depth(frame.values[0]) > depth:
            if len(frame.values[0]) < 2:
                cause = kind.fault(frame.values[0], wanted)
                raise Refused(
                    tr("{cause}; to allow a list, the checker needs `x.items`", cause=cause)
                )
            frame.values = frame.values[0]
        frame.is_turn = False
        if len(self.frames) == 1:
            self.place = frame.at + 1
            self.taken.add(frame.at)
        if frame.at >= len(frame.values):
            raise Refused(kind.absence(LIST_ENDS if self.frames[1:] else INPUT_ENDS, wanted))
        value, frame.at = frame.values[frame.at], frame.at + 1
        if types and type(value) not in types:
            raise Refused(kind.fault(value, wanted))
        return value

    def number(self) -> int:
        return int(self.take((int,), INTEGER))

    def decimal(self) -> float:
        return float(self.take((int, float), NUMBER))

    def word(self, letters: str, longest: int) -> str:
        word: str = self.take((str,), STRING)
        if set(word) - set(letters):
            raise Refused(WORD.fault(word, letters))
        return word

    def text(self, pattern: str) -> str:
        text: str = self.take((str,), STRING)
        if not re.fullmatch(pattern, text):
            raise Refused(TEXT.fault(text, pattern))
        return text

    def option(self, options: Sequence[Any]) -> Any:
        value = self.take((), OPTION, _depth(options[0]) if options else 0, options)
        is_same = (value == one and type(value) is type(one) for one in options)
        if not (_is_listed(value, options) or any(is_same)):
            raise Refused(OPTION.fault(value, options))
        return value

    def numbers(self, count: int | None) -> list[int]:
        return self._list_of(int, INTEGER)

    def strings(self) -> list[str]:
        return self._list_of(str, STRING)

    def long_table(self, low: int, high: int) -> list[list[int]] | None:
        """Take an argument of many equally long rows of numbers in that range, or else nothing.

        Row by row, it would take many times as long.
        """
        frame = self.frames[0]
        rows = frame.values[frame.at] if len(self.frames) == 1 and frame.values[frame.at :] else 0
        if type(rows) is not list or len(rows) < MANY_ROWS or set(map(type, rows)) != {list}:
            return None
        cells = list(chain.from_iterable(rows))
        if len(set(map(len, rows))) > 1 or set(map(type, cells)) != {int}:
            return None
        is_in_range = low <= min(cells) and max(cells) <= high
        return list(map(list, self.take((list,), LIST, None))) if is_in_range else None

    def _list_of(self, item_type: type, kind: Kind) -> list[Any]:
        values: list[Any] = self.take((list,), LIST, 1)
        for value in values:
            if type(value) is not item_type:
                raise Refused(kind.fault(value))
        return values[:]

    def measure(self, argument: int, is_width: bool) -> int | None:
        """Return the length of an argument, or of its first item (None if it has no item)."""
        self.place = argument
        try:
            value = self.frames[0].values[argument - 1]
            return (len(value[0]) if len(value) else None) if is_width else len(value)
        except (TypeError, LookupError):
            raise Refused(tr("a list is expected here")) from None

    def line(self) -> None:
        """Do nothing, since arguments have no lines."""

    def open(self, is_flat: bool) -> None:
        self.frames.append(ListCursor(self.take((list,), LIST, None)))

    def has_more(self, is_flat: bool, until: str | None) -> bool:
        return self.frames[-1].at < len(self.frames[-1].values)

    def begin_turn(self, is_flat: bool) -> None:
        if not is_flat:
            self.frames.append(ListCursor([self.take((), ANYTHING)], is_turn=True))

    def end_turn(self, is_flat: bool) -> None:
        if not is_flat:
            self.close(is_flat, None)

    def close(self, is_flat: bool, until: str | None) -> None:
        frame = self.frames.pop()
        if frame.at < len(frame.values):
            found = short_repr(frame.values[frame.at])
            raise Refused(tr("{found} is left over at the end of its list", found=found))

    def finish(self) -> None:
        for at, value in enumerate(self.frames[0].values):
            if at not in self.taken:
                self.place = at + 1
                raise Refused(
                    tr("the checker does not expect the argument {found}", found=short_repr(value))
                )


def _depth(value: object) -> int:
    return 1 + max(map(_depth, value[:1]), default=0) if isinstance(value, list) else 0

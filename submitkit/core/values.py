"""Turning inputs and answers into Python values and back, for a checker or a called solution.

A solution's own process imports this, so it keeps to the rules of languages/python/guest/.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def allow_digits(digits: int) -> int:
    """Set the cap on the digits of an int as text (0: none), and return the one before."""
    if not hasattr(sys, "set_int_max_str_digits"):
        return 0
    before = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(digits)
    return before


class TextValues:
    """The values of a problem on standard input."""

    def arguments(self, given: bytes) -> list[Any]:
        """Return the arguments of `slow`."""
        return [given.decode()]

    def whole(self, given: bytes) -> object:
        """Return an input as the one value that `accept` takes."""
        return given.decode()

    def value(self, answer: bytes) -> object:
        lines = answer.rstrip().split(b"\n")
        return b"\n".join(map(bytes.rstrip, lines)).decode(errors="replace")

    def as_input(self, value: object) -> bytes:
        if not isinstance(value, str):
            raise TypeError
        return self.as_answer(value)

    def as_answer(self, value: object) -> bytes:
        text = str(value).replace("\r\n", "\n").encode("utf-8", "backslashreplace")
        return text + b"\n" if text and not text.endswith(b"\n") else text


class JsonValues(TextValues):
    """The values of a problem whose judge calls a function."""

    def __init__(self) -> None:
        import json

        self.decode = json.loads
        self.encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode

    def arguments(self, given: bytes) -> list[Any]:
        return [self.decode(line) for line in given.decode().split("\n") if line]

    def whole(self, given: bytes) -> object:
        return tuple(self.arguments(given))

    def value(self, answer: bytes) -> object:
        try:
            return self.decode(answer)
        except (ValueError, RecursionError):  # There is none, after a crash.
            return None

    def as_input(self, value: object) -> bytes:
        if not isinstance(value, tuple):
            raise TypeError
        return b"".join([self.as_answer(argument) for argument in value])

    def as_answer(self, value: object) -> bytes:
        try:
            return self.encode(value).encode("utf-8", "backslashreplace") + b"\n"
        except (ValueError, RecursionError) as error:
            raise TypeError(error) from None


def values_for(is_called: bool) -> TextValues:
    return JsonValues() if is_called else TextValues()

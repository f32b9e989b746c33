"""The guest's half of a style: running a solution, and passing values to and from a checker."""

from __future__ import annotations

import sys

from submitkit.system import inside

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


class Script:
    module = "__main__"
    returns = False  # its answer is what it prints
    call_seconds = 0.0  # of the processor, in a function's last call

    def run(self, code: Any, names: dict[str, Any]) -> object:
        exec(code, names)
        return None

    def arguments(self, given: bytes) -> list[Any]:
        """For `slow`."""
        return [given.decode()]

    def whole(self, given: bytes) -> object:
        """For `accept`, as is `value`."""
        return given.decode()

    def value(self, answer: bytes) -> object:
        lines = answer.rstrip().split(b"\n")
        return b"\n".join(map(bytes.rstrip, lines)).decode(errors="replace")

    def as_input(self, value: object) -> bytes:
        if not isinstance(value, str):
            raise TypeError("it must give the input text")
        return self.as_answer(value)

    def as_answer(self, value: object) -> bytes:
        text = str(value).replace("\r\n", "\n").encode("utf-8", "backslashreplace")
        return text + b"\n" if text and not text.endswith(b"\n") else text


class Function(Script):
    module = "solution"
    returns = True

    def __init__(self) -> None:
        import json

        self.decode = json.loads
        self.encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode

    def run(self, code: Any, names: dict[str, Any]) -> object:
        digits = allow_digits(0)  # the judge's cap binds the solution, not its arguments
        arguments = self.arguments(sys.stdin.buffer.read())
        allow_digits(digits)
        exec(code, names)
        if not callable(names.get("solution")):
            raise NameError("the file defines no function named solution")
        began = inside.call_clock()
        result = names["solution"](*arguments)
        self.call_seconds = inside.call_clock() - began
        allow_digits(0)
        return result

    def arguments(self, given: bytes) -> list[Any]:
        return [self.decode(line) for line in given.decode().split("\n") if line]

    def whole(self, given: bytes) -> object:
        return tuple(self.arguments(given))

    def value(self, answer: bytes) -> object:
        try:
            return self.decode(answer)
        except (ValueError, RecursionError):  # there is none, after a crash
            return None

    def as_input(self, value: object) -> bytes:
        if not isinstance(value, tuple):
            raise TypeError("it must give a tuple of arguments, such as (a,)")
        return b"".join([self.as_answer(argument) for argument in value])

    def as_answer(self, value: object) -> bytes:
        try:
            return self.encode(value).encode("utf-8", "backslashreplace") + b"\n"
        except (TypeError, ValueError, RecursionError) as error:
            raise TypeError(f"JSON cannot hold that ({error})") from None


STYLES = {"stdin": Script, "function": Function, "interactive": Script}

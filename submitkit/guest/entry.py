"""Run a solution that Python cannot simply be pointed at.

That is a function to call, or a script that is not saved as UTF-8. The kit supplies the decoded
source; the solution still sees its real path.
"""

from __future__ import annotations

import json
import os
import sys
from types import CodeType, ModuleType

SHORT = 2000  # a longer result is shown from its JSON alone
encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def read(copy: str) -> str:
    with open(copy, encoding="utf-8") as file:
        return file.read()


def new_module(name: str, path: str) -> dict[str, object]:
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = path
    return vars(module)


def allow_digits(digits: int) -> int:
    """Set the cap on the digits of an int as text (0: none), and return the one before."""
    if not hasattr(sys, "set_int_max_str_digits"):
        return 0
    before = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(digits)
    return before


def as_line(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace") + b"\n"


def read_arguments(given: bytes) -> list[object]:
    return [json.loads(line) for line in given.decode().split("\n") if line]


def call(code: CodeType, names: dict[str, object], given: bytes) -> bytes:
    """A line with the result as JSON (empty if it has no such form), then its repr."""
    digits = allow_digits(0)
    arguments = read_arguments(given)
    allow_digits(digits)
    exec(code, names)
    solution = names.get("solution")
    if not callable(solution):
        raise NameError("the file defines no function named solution")
    result = solution(*arguments)
    allow_digits(0)
    try:
        text = encode(result)
    except (TypeError, ValueError, RecursionError):
        text = ""
    return as_line(text) + (as_line(repr(result)[:SHORT]) if len(text) < SHORT else b"")


def print_traceback(error: BaseException, path: str, source: str) -> None:
    import linecache
    import traceback

    linecache.cache[path] = len(source), None, source.splitlines(True), path
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != path:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)


def main(style: str, path: str, copy: str) -> None:
    sys.argv = [path]
    source = read(copy)
    try:
        code = compile(source, path, "exec", dont_inherit=True)
        if style == "stdin":
            exec(code, new_module("__main__", path))
            return
        with open(os.dup(1), "wb") as result:
            os.dup2(2, 1)  # prints are not the answer
            result.write(call(code, new_module("solution", path), sys.stdin.buffer.read()))
    except SystemExit:
        raise
    except BaseException as error:
        if sys.__stdout__ and not sys.__stdout__.closed:
            sys.__stdout__.flush()
        print_traceback(error, path, source)
        sys.exit(1)

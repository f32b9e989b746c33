"""A worker that loads a checker file and answers for its functions, or for `--against`."""

from __future__ import annotations

import json
import os
import random
import signal
import sys
from types import FrameType
from typing import Any, Callable, Iterator

from submitkit.guest.choices import Choices, Overrun, record_random_module
from submitkit.guest.entry import allow_digits, as_line, encode, new_module, read, read_arguments
from submitkit.guest.wire import Line, Stop

FUNCTIONS = "generate", "slow", "accept", "largest"
SLOW_SECONDS = 2
SECONDS = 10  # for everything else
DRAWS = 1_000_000  # for one input
INPUT_BYTES = 64 << 20
# What `accept` raises when it trips over malformed output, as opposed to a slip of its own.
MALFORMED = ValueError, LookupError, AssertionError, StopIteration, ArithmeticError, TypeError


class Checker:
    def __init__(self, style: str, path: str, copy: str, seed: str) -> None:
        self.is_function, self.path = style == "function", path
        self.names: dict[str, Any] = new_module("checker", path)
        self.rng = Choices(int(seed or 0))
        self.heavy: Iterator[Any] | None = None
        self.broken: Stop | None = None
        self.doing = "", 0
        signal.signal(signal.SIGALRM, self.on_alarm)
        sys.path.append(os.path.dirname(path))
        allow_digits(0)
        random.seed(0)
        if seed:
            record_random_module(self.rng)
        try:
            self.guard("the file", SECONDS, self.load, read(copy))
        except Stop as stop:
            self.broken = Stop("fault", stop.args[1])

    def load(self, source: str) -> None:
        exec(compile(source, self.path, "exec", dont_inherit=True), self.names)

    def on_alarm(self, _: int, frame: FrameType | None) -> None:
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        what, seconds = self.doing
        where = f", line {frame.f_lineno}" if frame else ""
        raise Stop("late", f"{where}: {what} was still running after {seconds} s")

    def guard(self, what: str, seconds: int, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call the user's code. A message starts where the file's name ends."""
        self.doing = what, seconds
        signal.alarm(seconds)
        try:
            return function(*arguments)
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            line, frames = getattr(error, "filename", "") == self.path, error.__traceback__
            where = f", line {getattr(error, 'lineno', 1)}" if line else ""
            while frames:
                if frames.tb_frame.f_code.co_filename == self.path:
                    where = f", line {frames.tb_lineno}"
                frames = frames.tb_next
            message = f"{where}: {what} raised {type(error).__name__}: {str(error)[:300]}"
            raise Stop("fault", message) from error
        finally:
            signal.alarm(0)

    def fault(self, name: str, message: str) -> Stop:
        code = getattr(self.names[name], "__code__", None)
        where = f", line {code.co_firstlineno}" if code else ""
        return Stop("fault", f"{where}: {name} {message}")

    def describe(self, _: None) -> tuple[list[str], int]:
        if self.broken:
            raise self.broken
        size = self.names.get("MAX_SIZE", 10)
        if type(size) is not int or not 1 <= size <= 10**18:
            raise Stop("fault", f": MAX_SIZE is {size!r:.40}; make it a whole number from 1 up")
        return [name for name in FUNCTIONS if callable(self.names.get(name))], size

    def as_json(self, name: str, value: Any) -> bytes:
        try:
            return as_line(encode(value))
        except (TypeError, ValueError, RecursionError) as error:
            raise self.fault(name, f"gave a value that JSON cannot hold ({error})") from None

    def as_input(self, name: str, value: Any) -> bytes:
        if self.is_function and isinstance(value, tuple):
            given = b"".join([self.as_json(name, argument) for argument in value])
        elif not self.is_function and isinstance(value, str):
            given = as_text(value)
        else:
            wanted = "a tuple of arguments, such as (a,)" if self.is_function else "the input text"
            raise self.fault(name, f"gave {value!r:.60}; it must give {wanted}")
        if len(given) > INPUT_BYTES:
            raise self.fault(name, f"gave an input over the limit of {INPUT_BYTES >> 20} MB")
        return given

    def arguments(self, given: bytes) -> list[Any]:
        return read_arguments(given) if self.is_function else [given.decode()]

    def generate(self, request: Any) -> tuple[bytes | None, list[int], list[int]]:
        """The input (None if the draws lead to none), its size and choices, and their bounds."""
        (size, *prefix), improvise, cap = request
        rng = self.rng
        rng.start(prefix, improvise, cap)
        try:
            value = self.guard("generate", SECONDS, self.names["generate"], rng, size)
            return self.as_input("generate", value), [size, *rng.taken], rng.bounds
        except Stop as stop:
            if not stop.__cause__ or not rng.explains(stop.__cause__):
                raise
        except Overrun:
            if cap == DRAWS:
                advice = f"drew over {DRAWS:,} random values; end its loops, or lower MAX_SIZE"
                raise self.fault("generate", advice) from None
        return None, [size, *rng.taken[:64]], rng.bounds[:64]

    def slow(self, given: bytes) -> bytes:
        answer = self.guard("slow", SLOW_SECONDS, self.names["slow"], *self.arguments(given))
        if answer is None or answer is ... or hasattr(answer, "__next__"):
            raise self.fault("slow", f"returned {answer!r}; it must return the answer")
        return self.as_json("slow", answer) if self.is_function else as_text(str(answer))

    def accept(self, request: tuple[bytes, bytes, bytes]) -> str:
        """Why the output is refused, or nothing."""
        given, output, expected = request
        try:
            if self.accepts(given, output, expected):
                return ""
            cause = "the checker's accept refuses it"
        except Stop as stop:
            if not isinstance(stop.__cause__, MALFORMED):
                raise
            cause = f"the checker cannot read it{stop.args[1]}"
        if not self.accepts(given, expected, expected):
            raise self.fault("accept", "refuses the expected answer itself")
        return cause

    def accepts(self, given: bytes, *answers: bytes) -> bool:
        texts = [answer.decode(errors="replace") for answer in answers]
        arguments = self.arguments(given)
        values = (
            [tuple(arguments), *map(json.loads, texts)] if self.is_function else arguments + texts
        )
        verdict = self.guard("accept", SECONDS, self.names["accept"], *values)
        if isinstance(verdict, (str, tuple, list)) or hasattr(verdict, "__next__"):
            # "WA" and (False, "why") are true to Python, and would pass everything.
            raise self.fault("accept", f"returned {verdict!r:.60}; it must return True or False")
        return bool(verdict)

    def largest(self, _: None) -> bytes | None:
        """The next of the heaviest inputs, or None after the last."""
        if self.heavy is None:
            made = self.guard("largest", SECONDS, self.names["largest"], random.Random(1))
            is_one = isinstance(made, (str, tuple)) or not hasattr(made, "__iter__")
            self.heavy = iter([made] if is_one else made)
        value = self.guard("largest", SECONDS, next, self.heavy, self)
        return None if value is self else self.as_input("largest", value)

    def against(self, request: tuple[list[str], str, bytes]) -> bytes:
        import subprocess

        command, folder, given = request
        try:
            done = subprocess.run(
                command, input=given, cwd=folder, capture_output=True, timeout=SLOW_SECONDS
            )
        except subprocess.TimeoutExpired:
            raise Stop("late", f": still running after {SLOW_SECONDS} s") from None
        except OSError as error:
            raise Stop("fault", f": cannot be run ({error.strerror})") from None
        if done.returncode:
            errors = done.stderr.decode(errors="replace")[-600:]
            raise Stop("fault", f": ended with status {done.returncode}\n{errors}".rstrip())
        text = done.stdout.decode(errors="replace")
        try:
            return as_line(encode(json.loads(text))) if self.is_function else as_text(text)
        except (ValueError, RecursionError):
            raise Stop("fault", f": printed {text!r:.60}, which is not one JSON value") from None


def as_text(text: str) -> bytes:
    text = text.replace("\r\n", "\n")
    return as_line(text[:-1] if text.endswith("\n") else text) if text else b""


def main(replies: str, bell: str, style: str, path: str, copy: str, seed: str) -> None:
    line = Line(replies, bell)
    checker = Checker(style, path, copy, seed)
    line.serve({verb: getattr(checker, verb) for verb in ("describe", "against", *FUNCTIONS)})

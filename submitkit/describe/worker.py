"""A worker that loads a checker file and answers for its functions.

The message of a Stop starts where the file's name ends: ", line 3: `slow` raised …".
"""

import ast
import contextlib
import gc
import os
import random
import sys
from collections.abc import Callable, Iterator
from functools import cached_property
from types import FrameType
from typing import Any

from submitkit.core.values import allow_digits, values_for
from submitkit.languages.python.guest.loading import new_module, read
from submitkit.process import inside
from submitkit.process.wire import INPUT_MEGABYTES, Stop, Wire
from submitkit.search.choices import (
    MOST_DRAWS,
    Choices,
    Constants,
    Overrun,
    Sampler,
    record_random_module,
)
from submitkit.translation import tr, translatable

# An input, its title, its mix if a `describe` has made it, and whether the kit's limit has cut it.
Largest = tuple[bytes, str, tuple[tuple[str, ...], str] | None, bool]

FUNCTIONS = "generate", "slow", "accept", "largest", "legal", "interact"
ANSWER_SECONDS = 2  # for a reference's answer to one input
CALL_SECONDS = 10  # for any other call
SECONDS = {"slow": ANSWER_SECONDS, "largest": 30, "misfit": 30, "worst": 30}
LARGE = 100_000  # bytes of an input that may take long to read or to answer
MAX_SIZE = 10  # unless the checker has its own
TIMED_RUNS, SHORT_SECONDS = 3, 0.05  # A time under that is noisy, so it is the best of so many.
LONGEST_RULE = 100  # characters of an assert's condition that are shown
THE_FILE = ""  # This stands for a function's name while the file itself is running.
ADVICE = {
    "generate": translatable(
        "`{name}` drew over {most:,} random values; end its loops, or lower MAX_SIZE"
    ),
    "describe": translatable(
        "`{name}` drew over the limit of {most:,} values for a small input;"
        " give each count by `x.size`"
    ),
}
NO_VERDICT = translatable("`{name}` returned {verdict!r:.60}; it must return True or False")
MALFORMED = ValueError, LookupError, AssertionError, StopIteration, ArithmeticError, TypeError


def is_malformed(error: BaseException) -> bool:
    """Check whether `accept` tripped over an odd answer, as opposed to a slip of its own."""
    if isinstance(error, AttributeError):  # None.lower() is the former, "".lowr() the latter
        return any(
            hasattr(kind, getattr(error, "name", None) or "")
            for kind in (str, list, dict, int, float)
        )
    return isinstance(error, MALFORMED)


def stop_at(line: int, sentence: str, is_late: bool = False) -> Stop:
    """Return a Stop about that line of the file, or about the whole file if the line is 0."""
    place = tr(", line {line}", line=line) if line else ""
    return Stop(f"{place}: {sentence}", is_late)


def _exception_text(error: BaseException) -> str:
    return f"{type(error).__name__}: {str(error)[:300]}"


class CheckerModule:
    DROPPED = object()  # in the place of an input that a promise rules out
    maker = "generate"  # of the small inputs

    def __init__(
        self,
        is_called: bool,
        path: str,
        copy: str,
        seed: int | None = None,
        constants: Constants = (),
        is_catalogues: bool = False,
    ) -> None:
        # The catalogue's answer is no brute force, and one number may be its largest input.
        self.large = 0 if is_catalogues else LARGE
        self.is_called, self.values, self.path = is_called, values_for(is_called), path
        self.names: dict[str, Any] = new_module("checker", path)
        self.text, self.rng = read(copy), Choices(0)
        self.rng.sampler = Sampler(seed or 0, constants)
        self.to_come: Iterator[Largest] = iter(())
        self.broken: Stop | None = None
        self.doing = "", 0
        self.alarm = inside.alarm_for(self.on_alarm)
        sys.path.append(os.path.dirname(path))
        sys.dont_write_bytecode = True  # What a checker imports must leave nothing beside it.
        allow_digits(0)
        random.seed(0)
        if seed is not None:
            record_random_module(self.rng)
        try:
            self.guard(THE_FILE, self.load, self.text)
        except Stop as stop:
            self.broken = Stop(stop.message)

    def load(self, text: str) -> None:
        exec(compile(text, self.path, "exec", dont_inherit=True), self.names)

    def on_alarm(self, _: int, frame: FrameType | None) -> None:
        while frame and frame.f_code.co_filename != self.path:
            frame = frame.f_back
        name, seconds = self.doing
        if name == THE_FILE:
            sentence = tr("the file was still running after {seconds} s", seconds=seconds)
        else:
            sentence = tr(
                "`{name}` was still running after {seconds} s", name=name, seconds=seconds
            )
        raise stop_at(frame.f_lineno if frame else 0, sentence, is_late=True)

    def guard(
        self, name: str, function: Callable[..., Any], *arguments: Any, seconds_of: str = ""
    ) -> Any:
        """Call the user's code."""
        self.doing = name, SECONDS.get(seconds_of or name, CALL_SECONDS)
        self.alarm(self.doing[1])
        try:
            return function(*arguments)
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            if name == THE_FILE:
                sentence = tr("the file raised {error}", error=_exception_text(error))
            else:
                sentence = tr("`{name}` raised {error}", name=name, error=_exception_text(error))
            raise stop_at(self.line_of(error), sentence) from error
        finally:
            self.alarm(0)

    def line_of(self, error: BaseException) -> int:
        """Return the innermost line of the checker that an error has come through, or 0."""
        is_syntax, frames = getattr(error, "filename", "") == self.path, error.__traceback__
        line = getattr(error, "lineno", 1) if is_syntax else 0
        while frames:
            if frames.tb_frame.f_code.co_filename == self.path:
                line = frames.tb_lineno
            frames = frames.tb_next
        return line

    def refusal(self, error: BaseException) -> str:
        """Say why a function that raised this has refused an input or an answer."""
        line, cause = self.line_of(error), self.cause_of(error)
        return tr("{cause} (line {line} of the checker)", cause=cause, line=line) if line else cause

    def cause_of(self, error: BaseException) -> str:
        if not isinstance(error, AssertionError):
            return tr("the checker cannot read the answer: {error}", error=_exception_text(error))
        message = str(error)
        if message and error.args == (message,):
            return tr(message)[:300]  # The messages of the catalogue's asserts have translations.
        rule = self.rule_on(self.line_of(error))
        cause = tr("it breaks the rule `{rule}`", rule=rule) if rule else tr("an assert fails")
        # A value, as in `assert n < 9, n`, does not say what the rule is.
        return f"{cause}: {message[:300]}" if message else cause

    def rule_on(self, line: int) -> str:
        """Return the condition of the assert that covers a line, or "" if there is none."""
        # Python 3.10 gives no column, so the asserts that share a line are shown as one rule.
        tests = [one.test for one in self.asserts if one.lineno <= line <= (one.end_lineno or 0)]
        if not tests:
            return ""
        test = ast.BoolOp(ast.And(), tests) if tests[1:] else tests[0]
        rule = ast.get_source_segment(self.text, test)
        if not rule or "\n" in rule:  # Its lines may have comments between them.
            rule = ast.unparse(test)
        return rule if len(rule) <= LONGEST_RULE else f"{rule[: LONGEST_RULE - 1]}…"

    @cached_property
    def asserts(self) -> list[ast.Assert]:
        return [node for node in ast.walk(ast.parse(self.text)) if isinstance(node, ast.Assert)]

    def call(self, name: str, *arguments: Any) -> Any:
        return self.guard(name, self.names[name], *arguments)

    def fault(self, name: str, message: str, **facts: object) -> Stop:
        """Blame a function. The message is untranslated, and has a blank for the name."""
        code = getattr(self.names[name], "__code__", None)
        return stop_at(code.co_firstlineno if code else 0, tr(message, name=name, **facts))

    def encoded(self, name: str, encode: Callable[[Any], bytes], value: Any) -> bytes:
        try:
            data = encode(value)
        except TypeError as error:
            if not self.is_called:
                message = translatable("`{name}` gave {value!r:.60}; it must give the input text")
            elif encode == self.values.as_input and not isinstance(value, tuple):
                message = translatable(
                    "`{name}` gave {value!r:.60}; it must give a tuple of arguments, such as (a,)"
                )
            else:
                message = translatable(
                    "`{name}` gave {value!r:.60}; JSON cannot hold that ({error})"
                )
            raise self.fault(name, message, value=value, error=error) from None
        if len(data) > INPUT_MEGABYTES << 20:
            message = translatable("`{name}` gave more than the limit of {megabytes} MB")
            raise self.fault(name, message, megabytes=INPUT_MEGABYTES)
        return data

    def contents(self, _: None) -> tuple[list[str], int, bool, int | None]:
        if self.broken:
            raise self.broken
        size = self.names.get("MAX_SIZE", MAX_SIZE)
        if type(size) is not int or not 1 <= size <= 10**18:
            raise stop_at(
                0, tr("MAX_SIZE is {size!r:.40}; make it a whole number from 1 up", size=size)
            )
        functions = [name for name in FUNCTIONS if callable(self.names.get(name))]
        most = self.names.get("ANSWER_MAX")
        if most is not None and not (type(most) in (int, float) and 0 <= most < 1e300):
            raise stop_at(
                0, tr("ANSWER_MAX is {most!r:.40}; make it a number from 0 up", most=most)
            )
        return functions, size, bool(self.names.get("DRAFT")), most and int(most)

    def generate(self, request: Any) -> tuple[bytes | None, list[int], list[int], bool]:
        """Return an input or None, its choice sequence and bounds, and whether it was dropped."""
        rng = self.rng
        (size, *prefix), is_random, cap, rng.ceiling = request
        rng.start(prefix, is_random, cap)
        try:
            made = self.small(size)
            if made is self.DROPPED:
                return None, [size, *rng.taken], rng.bounds, True
            given = self.encoded(self.maker, self.values.as_input, made)
            return given, [size, *rng.taken], rng.bounds, False
        except Stop as stop:
            if not stop.__cause__ or not rng.explains(stop.__cause__):
                raise Stop(stop.message + self.circumstance(size)) from None
        except Overrun:
            if cap == MOST_DRAWS:
                raise self.fault(self.maker, ADVICE[self.maker], most=cap) from None
        return None, [size, *rng.taken[:64]], rng.bounds[:64], False

    def small(self, size: int) -> Any:
        return self.call("generate", self.rng, size)

    def circumstance(self, size: int) -> str:
        return " " + tr("(at size {size})", size=size)

    def answer(self, given: bytes) -> bytes:
        # There the kit says how long it waits.
        limit = "largest" if len(given) > self.large else ""
        answer = self.guard(
            "slow", self.names["slow"], *self.values.arguments(given), seconds_of=limit
        )
        if answer is None or answer is ... or hasattr(answer, "__next__"):
            message = translatable("`{name}` returned {answer!r}; it must return the answer")
            raise self.fault("slow", message, answer=answer)
        return self.encoded("slow", self.values.as_answer, answer)

    def seconds(self, given: bytes) -> float:
        """Return the processor time of the call of `slow` alone."""
        times = [self.timed(given)]
        while len(times) < TIMED_RUNS and times[0] < SHORT_SECONDS:
            times.append(self.timed(given))
        return min(times)

    def timed(self, given: bytes) -> float:
        arguments = self.values.arguments(given)
        began = inside.call_clock()
        self.guard("slow", self.names["slow"], *arguments, seconds_of="largest")
        return inside.call_clock() - began

    def accept(self, request: tuple[bytes, bytes, bytes | None]) -> str:
        """Say why the answer is refused, or say nothing."""
        given, answer, expected = request
        try:
            if self.accepts(given, answer, expected):
                return ""
            cause = tr("the checker's `accept` refuses it")
        except Stop as stop:
            if not (stop.__cause__ and is_malformed(stop.__cause__)):
                raise
            cause = self.refusal(stop.__cause__)
        if expected is not None and not self.accepts(given, expected, expected):
            raise self.fault("accept", translatable("`{name}` refuses the expected answer itself"))
        if expected is None:
            with contextlib.suppress(Stop):
                cause = "" if self.accepts(given, answer, answer) else cause
            if not cause:  # So it was the missing answer that it refused.
                message = translatable(
                    "`{name}` needs an expected answer; add a `slow`, or use `--against`"
                )
                raise self.fault("accept", message)
        return cause

    def accepts(self, given: bytes, answer: bytes, expected: bytes | None) -> bool:
        wanted = None if expected is None else self.values.value(expected)
        return self.decides("accept", self.values.whole(given), self.values.value(answer), wanted)

    def legal(self, given: bytes) -> bool:
        try:
            return self.decides("legal", *self.values.arguments(given))
        except Stop as stop:
            if isinstance(stop.__cause__, AssertionError):
                return False
            raise

    def decides(self, name: str, *arguments: Any) -> bool:
        return self.truth(name, self.call(name, *arguments))

    def truth(self, name: str, verdict: object) -> bool:
        if isinstance(verdict, (str, tuple, list)) or hasattr(verdict, "__next__"):
            # "WA" and (False, "why") are true to Python, and would pass everything.
            raise self.fault(name, NO_VERDICT, verdict=verdict)
        return bool(verdict)

    def largest(self, index: int) -> Largest | None:
        """Return the next of the largest inputs, or None. Index 0 starts anew."""
        if index == 0:
            gc.disable()  # It would look through the growing input again and again.
            self.to_come = self.largest_inputs()
        return next(self.to_come, None)

    def largest_inputs(self) -> Iterator[Largest]:
        rng = random.Random(1)
        inputs = self.call("largest", rng)
        is_one = isinstance(inputs, (str, tuple)) or not hasattr(inputs, "__iter__")
        inputs = iter([inputs] if is_one else inputs)
        while (value := self.guard("largest", next, inputs, self)) is not self:
            title = str(vars(rng).pop("title", ""))[:60]
            yield self.encoded("largest", self.values.as_input, value), title, None, False

    def verbs(self) -> dict[str, Callable[[Any], Any]]:
        names = "contents", "generate", "answer", "seconds", "accept", "legal", "largest"
        return {name: getattr(self, name) for name in names}


def main(descriptors: list[int], **options: Any) -> None:
    wire = Wire(descriptors)
    wire.serve(CheckerModule(**options).verbs())

"""Cases, runs, verdicts, and the one rule that says whether two answers agree."""

import json
import math
import re
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from itertools import zip_longest
from typing import Any, NamedTuple

INTEGER = re.compile(rb"[-+]?\d+")
DECIMAL = re.compile(rb"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d{1,3})?")
FLOAT_ERROR = Fraction(1, 10**9)


class Verdict(Enum):
    AC = "accepted"
    WA = "wrong answer"
    PE = "presentation error"
    RE = "runtime error"
    TLE = "time limit exceeded"
    MLE = "memory limit exceeded"
    OLE = "output limit exceeded"


class Case(NamedTuple):
    name: str
    input: bytes
    expected: bytes | None  # None where only the limits are tried


@dataclass(frozen=True)
class Run:
    """How a process ended. In function style `output` is the result's JSON, then its repr."""

    output: bytes
    errors: str
    seconds: float
    megabytes: float
    failure: Verdict | None = None  # RE, TLE, MLE or OLE
    cause: str = ""


@dataclass(frozen=True)
class Result:
    case: Case
    run: Run
    verdict: Verdict
    cause: str = ""

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.AC


def tidy_lines(text: bytes) -> list[bytes]:
    """The lines that count: no white space at their ends, no empty ones after the last."""
    text = text.rstrip()
    return [line.rstrip() for line in text.split(b"\n")] if text else []


@dataclass(frozen=True)
class Rule:
    is_function: bool
    tolerance: Decimal | None = None

    def compare(self, output: bytes, expected: bytes) -> Verdict:
        """AC, PE or WA."""
        if output == expected:
            return Verdict.AC
        if self.is_function:
            return Verdict.AC if self._same_result(output, expected) else Verdict.WA
        if self.first_difference(tidy_lines(output), tidy_lines(expected)) is None:
            return Verdict.AC
        return Verdict.PE if self._same_words(output.split(), expected.split()) else Verdict.WA

    def first_difference(self, ours: list[bytes], theirs: list[bytes]) -> int | None:
        """The index of the first line that does not agree."""
        for index, (a, b) in enumerate(zip_longest(ours, theirs)):
            if a != b and (a is None or b is None or not self._same_line(a, b)):
                return index
        return None

    def _same_line(self, ours: bytes, theirs: bytes) -> bool:
        if self.tolerance is None:
            return False
        return self._same_words(re.split(rb"(\s+)", ours), re.split(rb"(\s+)", theirs))

    def _same_words(self, ours: list[bytes], theirs: list[bytes]) -> bool:
        return len(ours) == len(theirs) and all(map(self.same_word, ours, theirs))

    def same_word(self, ours: bytes, theirs: bytes) -> bool:
        if ours == theirs or self.tolerance is None or len(ours) + len(theirs) > 10_000:
            return ours == theirs
        if not (DECIMAL.fullmatch(ours) and DECIMAL.fullmatch(theirs)):
            return False
        if INTEGER.fullmatch(ours) and INTEGER.fullmatch(theirs):
            return False
        got, wanted = Decimal(ours.decode()), Decimal(theirs.decode())
        return abs(got - wanted) <= self.tolerance * max(Decimal(1), abs(wanted))

    def _same_result(self, output: bytes, expected: bytes) -> bool:
        result = output[: output.find(b"\n") + 1]
        if result == expected:
            return True
        try:
            pairs = [(json.loads(result), json.loads(expected))]
        except (ValueError, RecursionError):
            return False
        while pairs:
            got, wanted = pairs.pop()
            if type(got) is type(wanted) is list and len(got) == len(wanted):
                pairs += zip(got, wanted)
            elif type(got) is type(wanted) is dict and got.keys() == wanted.keys():
                pairs += ((got[key], wanted[key]) for key in got)
            elif not self._same_scalar(got, wanted):
                return False
        return True

    def _same_scalar(self, got: Any, wanted: Any) -> bool:
        kinds = {type(got), type(wanted)}
        if float not in kinds or not kinds <= {int, float}:
            return len(kinds) == 1 and bool(got == wanted)
        if math.inf in (abs(got), abs(wanted)):
            return False
        # Without a tolerance an expected integer gets no relative error: 1e17 is not 10**17 + 1.
        scale = Fraction(1 if type(wanted) is int and not self.tolerance else max(1, abs(wanted)))
        error = max(FLOAT_ERROR, Fraction(self.tolerance or 0))
        return abs(Fraction(got) - Fraction(wanted)) <= error * scale

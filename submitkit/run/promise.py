"""A statement's promise about the answer, which a checker gives as `ANSWER_MAX`.

No `describe` can keep such a promise, since only the answer shows whether an input breaks it.
"""

import re
from dataclasses import replace

from submitkit.problem.case import Judgement, Verdict
from submitkit.run.checker import Checker
from submitkit.run.reference import Reference

NUMBER = re.compile(rb"(?<![\d.])(-?)0*(\d+)")  # a sign, and the digits before any point


def breaks_promise(checker: Checker, answer: bytes | None) -> bool:
    """Whether any number in the answer is too large, whatever its sign."""
    if checker.answer_max is None or answer is None:
        return False
    most = str(checker.answer_max).encode()
    return any((len(digits), digits) > (len(most), most) for _, digits in NUMBER.findall(answer))


def against_overflow(reference: Reference, answer: bytes, expected: bytes) -> Verdict:
    """What a wrong answer comes to, where the true one may be too large for the reference."""
    if not (reference.may_overflow and breaks_promise(reference.checker, answer)):
        return Verdict.WA
    return Verdict.AC if _wrapped(answer) == _wrapped(expected) else Verdict.UNKNOWN


def _wrapped(answer: bytes) -> list[int]:
    """Its numbers as 32 bits hold them. An overflow of 64 bits leaves those bits as they are."""
    return [int(sign + digits[-32:]) % 2**32 for sign, digits in NUMBER.findall(answer)]


def under_promise(reference: Reference, failure: Judgement) -> Judgement:
    """A failure on a generated input is no verdict unless that input is known to keep it."""
    most, expected = reference.checker.answer_max, failure.case.expected
    if most is None or failure.status != 1:
        return failure
    if expected is not None:
        if failure.verdict is not Verdict.WA:
            return failure
        verdict = against_overflow(reference, failure.run.answer, expected)
        if verdict is not Verdict.UNKNOWN:
            return replace(failure, verdict=verdict)
    cause = (
        f"{failure.verdict.name}, but the input is legal only if its answer is at most {most:,};"
        " a Python reference that is quick enough would tell"
    )
    return replace(failure, verdict=Verdict.UNKNOWN, cause=cause)

"""Which of an input's test cases a wrong answer belongs to.

A shape only suggests where they are. The solution is run on the one in question alone, and unless
that bears it out, nothing is claimed.
"""

import contextlib
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from submitkit.core.results import Case, Origin, Result, Verdict
from submitkit.errors import KitError
from submitkit.referee.referee import Referee

MOST_BYTES, MOST_STEPS, MOST_SHAPES = 100_000, 20_000, 5  # so that the verdict is hardly delayed
SLOWEST = 1  # seconds, of a run that is worth repeating
MOST_SECONDS = 2  # for the search


class Part(NamedTuple):
    number: int
    of: int
    result: Result  # with this test case's input and answers alone
    is_right_alone: bool


class Split(NamedTuple):
    test_cases: list[bytes]
    before: bytes  # what an input of one test case has before it,
    after: bytes  # and after it

    def alone(self, index: int) -> bytes:
        return self.before + self.test_cases[index] + self.after


def failing_part(referee: Referee, failure: Result) -> Part | None:
    case = failure.case
    is_light = len(case.input) < MOST_BYTES and failure.run.seconds < SLOWEST
    if failure.verdict is not Verdict.WA or referee.problem.style.is_called or not is_light:
        return None
    if len((case.expected or b"").rstrip().splitlines()) < 2:
        return None
    deadline = time.monotonic() + MOST_SECONDS
    with contextlib.suppress(KitError):  # A checker may not take a part for an input.
        for split in _splits(referee, case):
            if part := _first_failing(referee, failure, split, deadline):
                # A shrunk input keeps an earlier test case only if that is what breaks the later.
                is_shrunk = case.is_counterexample or case.origin is not Origin.GIVEN
                return None if is_shrunk and part.is_right_alone else part
    return None


def _first_failing(referee: Referee, failure: Result, split: Split, deadline: float) -> Part | None:
    reference, got = referee.reference, failure.run.answer.splitlines(True)
    start = 0  # of a test case's lines, in the solution's answer
    for index, expected in enumerate(_expected_parts(referee, split, failure.case.expected or b"")):
        given, height = split.alone(index), len(expected.splitlines())
        answer, rest = b"".join(got[start:][:height]), b"".join(got[start:])
        if _is_right(referee, given, answer, expected):
            start += height
            continue
        alone = referee.solution.run(given)
        if alone.failure or time.monotonic() > deadline:
            return None
        is_right = _is_right(referee, given, alone.answer, expected)
        is_same = rest.startswith(alone.answer)
        if is_right and is_same:  # It is another right answer, with another number of lines.
            start += len(alone.answer.splitlines())
            continue
        if not (index > 0 if is_right else is_same):
            return None
        if (right := reference.answer(given)) and reference.refuses(given, right, expected):
            return None  # The rows are no test cases, since each one's answer rests on the others.
        case = failure.case._replace(input=split.test_cases[index], expected=expected)
        run = replace(failure.run, answer=answer if is_right else alone.answer)
        result = replace(failure, case=case, run=run)
        return Part(index + 1, len(split.test_cases), result, is_right)
    return None


def _is_right(referee: Referee, given: bytes, answer: bytes, expected: bytes) -> bool:
    try:
        [diagnosis] = referee.reference.compare([(given, answer, expected)])
    except KitError:  # An `accept` has refused the expected answer itself.
        return False
    return diagnosis.verdict is Verdict.AC


def _expected_parts(referee: Referee, split: Split, expected: bytes) -> list[bytes]:
    """Share the expected lines out: evenly, or else by the fewest that an `accept` takes."""
    lines, count = (expected.rstrip() + b"\n").splitlines(True), len(split.test_cases)
    height, spare = divmod(len(lines), count)
    even = [b"".join(lines[index * height :][:height]) for index in range(count)]
    if "accept" not in referee.checker.functions:
        return [] if spare else even

    def is_whole(index: int, part: bytes) -> bool:
        return _is_right(referee, split.alone(index), part, part)

    if not spare and all(map(is_whole, range(count), even)):
        return even
    parts = []
    for index in range(count):
        heights = range(1, min(len(lines), 100) + 1)
        if not (height := next((n for n in heights if is_whole(index, b"".join(lines[:n]))), 0)):
            return []
        parts.append(b"".join(lines[:height]))
        lines = lines[height:]
    return [] if lines else parts


def _splits(referee: Referee, case: Case) -> Iterator[Split]:
    """Yield the test cases as the checker describes them, or else as each likely shape has them."""
    checker = referee.checker
    if "describe" in checker.functions and not checker.is_draft:
        for is_counted, texts, end in filter(None, checker.ask("test_cases", [case.input])):
            if len(texts) > 1:
                yield Split([*map(str.encode, texts)], b"1\n" if is_counted else b"", end.encode())
        return
    from submitkit.draft.lines import matches, test_cases  # slow to import, and often not needed

    text, lines = case.input.decode(), case.input.splitlines(True)
    for _, found in islice(matches([text], MOST_STEPS) if text.strip() else (), MOST_SHAPES):
        if len(starts := test_cases(found)) > 2:
            inputs = [b"".join(lines[start:end]) for start, end in pairwise(starts)]
            yield Split(inputs, b"1\n" * starts[0], b"".join(lines[starts[-1] :]))

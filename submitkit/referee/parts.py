"""Which of a sample's test cases a wrong answer belongs to.

A shape only suggests where they are. The solution is run on the one in question alone, and unless
that bears it out, nothing is claimed.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from submitkit.core.results import ACCEPTED, Case, Result, Verdict
from submitkit.referee.referee import Referee

MOST_BYTES, MOST_STEPS, MOST_SHAPES = 100_000, 20_000, 5  # so that the verdict is hardly delayed
SLOWEST = 1  # seconds, of a run that is worth repeating


class Part(NamedTuple):
    number: int
    of: int
    result: Result  # with this test case's input and answers alone
    is_right_alone: bool


def failing_part(referee: Referee, failure: Result) -> Part | None:
    """Find the test case of a sample that fails.

    A counterexample is shrunk, so all of it matters.
    """
    case, problem = failure.case, referee.problem
    is_plain = not (problem.style.is_called or "accept" in referee.checker.functions)
    is_light = len(case.input) < MOST_BYTES and failure.run.seconds < SLOWEST
    if failure.verdict is not Verdict.WA or case.is_counterexample or not (is_plain and is_light):
        return None
    if len(wanted := (case.expected or b"").rstrip().splitlines(True)) < 2:
        return None
    got = failure.run.answer.splitlines(True)
    for before, inputs, after in _splits(case, len(wanted)):
        height = len(wanted) // len(inputs)
        for number, given in enumerate(inputs, 1):
            expected, answer = (
                b"".join(x[(number - 1) * height :][:height]) for x in (wanted, got)
            )
            if problem.compare(answer, expected) == ACCEPTED:
                continue
            alone = referee.solution.run(before + given + after)
            is_right = problem.compare(alone.answer, expected) == ACCEPTED
            is_same = b"".join(got[(number - 1) * height :]).startswith(alone.answer)
            if not alone.failure and (number > 1 if is_right else is_same):
                part = case._replace(input=given, expected=expected)
                run = replace(failure.run, answer=answer if is_right else alone.answer)
                return Part(number, len(inputs), replace(failure, case=part, run=run), is_right)
            break
    return None


def _splits(case: Case, answers: int) -> Iterator[tuple[bytes, list[bytes], bytes]]:
    """Yield test cases that share the answer's lines evenly, and the text around a single one."""
    from submitkit.draft.lines import matches, test_cases  # slow to import, and often not needed

    text, lines = case.input.decode(), case.input.splitlines(True)
    for _, found in islice(matches([text], MOST_STEPS) if text.strip() else (), MOST_SHAPES):
        starts = test_cases(found)
        if len(starts) > 2 and answers % (len(starts) - 1) == 0:
            inputs = [b"".join(lines[start:end]) for start, end in pairwise(starts)]
            yield b"1\n" * starts[0], inputs, b"".join(lines[starts[-1] :])

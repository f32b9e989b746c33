"""What a pass does not vouch for, and the step that would check it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from submitkit.checks.finding import Finding, Outcome
from submitkit.core.notes import Advice
from submitkit.problem.problem import Problem
from submitkit.report.console import Console
from submitkit.report.wording import REMARKS, SUBJECTS
from submitkit.translation import tr


class Gap(NamedTuple):
    what: str
    step: str = ""  # It is empty where a warning has said it already.
    to_type: str = ""


def unchecked(out: Console, problem: Problem, findings: Sequence[Finding]) -> bool:
    """List the gaps, and return whether there is any."""
    gaps = {gap.what: gap for gap in _gaps(problem, findings)}
    for what, step, to_type in gaps.values():
        out.line((f"  {tr('unchecked')}: ", "yellow"), what)
        if to_type:
            out.step(step, to_type, indent=6)
        elif step:
            out.line(f"      {step}")
    return bool(gaps)


def _gaps(problem: Problem, findings: Sequence[Finding]) -> Iterator[Gap]:
    for one in (one for one in findings if one.outcome is Outcome.SKIPPED):
        if one.error:
            yield Gap(tr(SUBJECTS[one.check]))
        elif isinstance(one.detail, Advice) and one.detail.unchecked:
            yield Gap(one.detail.unchecked)
        elif one.note and (remark := REMARKS[one.note.reason]).unchecked:
            what, step = (tr(text, **one.note.facts) for text in (remark.unchecked, remark.step))
            yield Gap(what, step, remark.command(problem))

"""The report on an efficiency test."""

from dataclasses import replace
from pathlib import Path

from submitkit.problem.case import Case, Judgement, Verdict
from submitkit.problem.problem import Problem
from submitkit.report import cases
from submitkit.report.console import Console
from submitkit.run.decision import Failure, Seen
from submitkit.run.efficiency import MULTIPLE, SMALLER, Timing

LIMIT = "its limit is a multiple of a model answer's time, which the judge does not publish"


def measured(out: Console, timing: Timing, case: Case, seen: Seen) -> None:
    label = ("  ?   ", "bold yellow") if timing.is_far_slower else ("  ran ", "bold green")
    ours, theirs = (f"{1000 * one:,.1f} ms" for one in (timing.seconds, timing.answers_seconds))
    times = f"{ours} {cases.where(case)}; the catalogue's answer takes {theirs}"
    out.line(label, f"{'efficiency':<11}", times)
    if not timing.is_far_slower:
        seen.passed.append("a comparison of speed")


def far_slower(
    out: Console, problem: Problem, timing: Timing, slowest: Judgement, kept: Path
) -> Failure:
    reason = f"over {MULTIPLE} times the answer's time"
    if timing.falls_behind:
        reason = "a method that falls further behind as the input grows"
        share = f"{timing.smaller_multiple:.1f} times the answer's time"
        out.warning(f"on an input of 1/{SMALLER} the size, your solution takes only {share}")
    out.warning(f"this lesson has an efficiency test, and {reason} is likely to fail it; {LIMIT}")
    cases.kept(out, problem, kept, profile=True)
    judgement = replace(slowest, verdict=Verdict.UNKNOWN)
    return Failure("for the efficiency test", judgement, kept, advice="make it faster")


def unmeasured(out: Console, seen: Seen) -> None:
    out.warning(f"this lesson has an efficiency test, and the kit has no answer to time; {LIMIT}")
    seen.unchecked.append("the efficiency test")

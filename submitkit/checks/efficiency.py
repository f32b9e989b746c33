"""Programmers's efficiency test: the time of a solution's call, beside that of the answer's.

The judge allows some multiple of a model answer's time, and does not say which. So the kit speaks
only of a solution that is far slower. The multiple alone cannot tell a quadratic method with quick
steps, such as `pop(0)`, from a linear one with slow steps, and it varies with the machine. Only the
quadratic one falls further behind as the input grows, so that is measured too. A compiled solution
is quicker than the answer by any method, so for it only that growth counts.
docs/performance.md has what accepted solutions come to.
"""

import math
import statistics
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from submitkit.checks.context import Context, stored
from submitkit.checks.finding import Check, Finding, Outcome, skipped
from submitkit.checks.saved import keep_failed
from submitkit.core.notes import Activity, Reason
from submitkit.core.results import Case, Result, Verdict
from submitkit.describe.mixes import Mix
from submitkit.process.worker import Stopped, Worker
from submitkit.referee.checker import blame
from submitkit.referee.large_inputs import LargeInput, WorstCases
from submitkit.referee.referee import Referee
from submitkit.referee.reference import CATALOGUE, CATALOGUE_SECONDS
from submitkit.referee.trust import why_illegal
from submitkit.translation import tr

MULTIPLE = 15
# A lower multiple is enough if it is so many times that on an input of a twentieth the size.
GROWING_MULTIPLE, GROWTH, SMALLER = 3, 2, 20
COMPILED_GROWTH = 5  # A compiled solution feels the caches more, so its multiple varies more.
LEAST_SECONDS = 0.02  # a solution that takes no longer is never called slow
CLOCK_STEP = 1e-6  # seconds; a shorter call is measured as none
PAIRS = 5  # of runs on the smaller input, whose times are short and noisy
AGAIN = 2  # more runs of a solution that seems far slower


class Timing(NamedTuple):
    seconds: float
    answers_seconds: float
    smaller_multiple: float = math.inf  # of the answer's time, on the smaller input
    is_compiled: bool = False
    warm_up_seconds: float = 0  # of those, which any method may take

    def is_over(self, multiple: float) -> bool:
        seconds = self.seconds - self.warm_up_seconds
        return seconds > max(LEAST_SECONDS, multiple * self.answers_seconds)

    @property
    def is_suspect(self) -> bool:
        return self.is_over(0 if self.is_compiled else GROWING_MULTIPLE)

    @property
    def falls_behind(self) -> bool:
        growth = COMPILED_GROWTH if self.is_compiled else GROWTH
        return self.is_suspect and self.is_over(growth * self.smaller_multiple)

    @property
    def is_far_slower(self) -> bool:
        return self.is_over(MULTIPLE) or self.falls_behind


def check(context: Context) -> Iterator[Finding]:
    referee, entry = context.referee, context.referee.checker.entry
    if not (entry and entry.has_efficiency_test):
        is_copied = context.command == "copy" and not context.is_held_back
        if referee.problem.header.has_efficiency_test and is_copied:
            yield skipped(Check.EFFICIENCY, Reason.EFFICIENCY_UNMEASURED)
        return
    growing = [one for one in context.findings if one.check is Check.GROWING_INPUTS]
    mixes = {
        one.detail.case.name: one.detail.mix
        for one in growing
        if isinstance(one.detail, LargeInput)
    }
    passed = [one.result for one in growing if one.result and one.result.passed]
    if not passed or any(one.is_objection or one.error for one in growing):
        return
    passed.sort(key=lambda one: one.run.call_seconds, reverse=True)
    slowest = passed[0]
    context.progress.busy(Activity.TIMING_ANSWER)
    timing = _timing(referee, passed, mixes[slowest.case.name])
    if not timing.is_far_slower:
        yield Finding(Check.EFFICIENCY, Outcome.PASSED, slowest, detail=timing)
    elif why := why_illegal(referee.checker, slowest.case):
        facts = {"name": slowest.case.name, "title": slowest.case.title, "why": why}
        yield skipped(Check.EFFICIENCY, Reason.ILLEGAL_INPUT, **facts)
    else:
        unsure = replace(slowest, verdict=Verdict.UNKNOWN)
        finding = Finding(Check.EFFICIENCY, Outcome.UNSURE, unsure, detail=timing)
        yield from stored(finding, lambda: keep_failed(referee.checker, slowest))


def _timing(referee: Referee, judged: list[Result], mix: Mix | None) -> Timing:
    """Time the answer beside the solution's longest call, which comes first and is of that mix.

    The answer may have a short cut on that one input, so it gets the others too if that matters.
    """
    slowest, solution = judged[0], referee.solution
    timing = Timing(
        slowest.run.call_seconds, 0, math.inf, solution.is_compiled, solution.warm_up_seconds
    )
    with closing(referee.checker.spawn_answer()) as answer:
        for one in judged:
            seconds = max(timing.answers_seconds, _answers_seconds(answer, one.case))
            timing = timing._replace(answers_seconds=seconds)
            if not timing.is_suspect:
                return timing
    worst_cases = WorstCases(referee.checker)
    if mix and (smaller := worst_cases.case(mix, worst_cases.top // SMALLER)):
        pairs = (_multiple(referee, smaller) for _ in range(PAIRS))
        timing = timing._replace(smaller_multiple=statistics.median(pairs))
    for _ in range(AGAIN):
        if timing.is_far_slower:
            timing = timing._replace(seconds=min(timing.seconds, _seconds(referee, slowest.case)))
    return timing


def _multiple(referee: Referee, case: Case) -> float:
    """Return the solution's time as a multiple of the answer's.

    Python speeds up a function that it has often called, so the answer starts anew too.
    """
    with closing(referee.checker.spawn_answer()) as answer:
        theirs = _answers_seconds(answer, case)
    return max(CLOCK_STEP, _seconds(referee, case)) / theirs if theirs else math.inf


def _seconds(referee: Referee, case: Case) -> float:
    run = referee.solution.run(case.input)
    return math.inf if run.failure else run.call_seconds


def _answers_seconds(answer: Worker, case: Case) -> float:
    answer.send("seconds", [case.input])
    [seconds] = answer.receive(2 * CATALOGUE_SECONDS)
    if isinstance(seconds, Stopped):
        raise blame(tr(CATALOGUE), "", seconds, case.input)
    return float(seconds)

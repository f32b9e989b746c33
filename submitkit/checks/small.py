"""The first phase of generated inputs: recorded choices, with the edges first.

A failure here shrinks by its choices. search/ has the search itself.
"""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from typing import NamedTuple

from submitkit.checks.context import Context, stored
from submitkit.checks.finding import Check, Finding, Outcome, outcome_of, skipped
from submitkit.checks.saved import save
from submitkit.core.notes import Reason
from submitkit.core.results import Defect, Result, Verdict
from submitkit.errors import CannotGenerate, KitError, UnsoundReference
from submitkit.referee import flaky
from submitkit.referee.checker import Checker, on_input
from submitkit.referee.generators import CheckerGenerator, constants_in, spread
from submitkit.referee.large_inputs import WorstCases
from submitkit.referee.parts import failing_part
from submitkit.referee.referee import Referee
from submitkit.referee.tester import QuickTester
from submitkit.referee.trust import draft_refusal
from submitkit.search.engine import Plan, Search, Summary
from submitkit.translation import tr

REPEATS = 3  # of a counterexample, to see whether it comes and goes
LARGER_SHARE = 0.25  # of the time, which is added to it for the sizes past MAX_SIZE
BRUTE_FORCE_SIZE = 1000  # the most that is asked of a reference that may be a brute force
DRAFT_INPUTS, MOST_SOUND_RUNS = 24, 2  # to see whether a draft makes a solution crash as a rule
STALL_SHARE = 0.4  # of the time, for drafted inputs on which the reference never ends


class Stage(NamedTuple):
    """The search with one generator."""

    generator: Checker
    summary: Summary
    is_past_max_size: bool = False


class Searched(NamedTuple):
    stages: list[Stage]
    unchecked_samples: list[str]  # The reference is too slow for these.
    is_compared: bool  # Otherwise only the limits were tried.
    unreached_lines: list[int]
    harmless_defect: Defect | None


def warn_of_skipped_draft(context: Context) -> Iterator[Finding]:
    if (checker := context.referee.checker).is_draft:
        yield skipped(Check.SMALL_INPUTS, Reason.DRAFT_SKIPPED, checker=checker.name)


def check(context: Context) -> Iterator[Finding]:
    referee, budget, checker = context.referee, context.budget, context.referee.checker
    if checker.is_draft and not budget.takes_drafts:
        return
    has_inputs = any(case.input.strip() for case in referee.problem.answered)
    is_thorough = checker.can_generate or (budget.tries_limits and has_inputs)
    if is_thorough and not referee.reference.checks_answers:
        yield skipped(Check.SMALL_INPUTS, Reason.NO_REFERENCE)
    if budget.generators:
        yield from _search(context, budget.generators)
    elif checker.can_generate and not context.has_shown_draft_failure and _can_judge(referee):
        yield from _search(context, [checker])
    else:
        if budget.compares_large_answers and referee.reference.has_answers:
            referee.reference.try_on(referee.problem.samples)  # A search would have done so.
        yield from _why_no_search(context)


def _can_judge(referee: Referee) -> bool:
    """Rule out an `accept` that is of use only with an expected answer, where there is none."""
    reference = referee.reference
    try:
        for case in [] if reference.has_answers else referee.problem.samples[:1]:
            reference.compare([(case.input, case.expected or b"", None)])
    except KitError:
        return False
    return True


def _why_no_search(context: Context) -> Iterator[Finding]:
    checker = context.referee.checker
    if context.has_shown_draft_failure:
        yield skipped(Check.SMALL_INPUTS, Reason.DRAFT_ALREADY_FAILS)
    elif checker.can_generate:
        yield skipped(Check.SMALL_INPUTS, Reason.ACCEPT_NEEDS_REFERENCE, checker=checker.name)
    elif context.referee.reference.has_answers:
        yield skipped(Check.SMALL_INPUTS, Reason.NO_GENERATOR, checker=checker.name)


def _search(context: Context, generators: Sequence[Checker]) -> Iterator[Finding]:
    referee = context.referee
    if refusal := draft_refusal(referee.checker):
        yield Finding(Check.SMALL_INPUTS, Outcome.SKIPPED, note=refusal)
    searched = SmallInputs(context, generators).search()
    last = searched.stages[-1].summary
    if searched.harmless_defect and not last.failure:
        yield Finding(Check.SMALL_INPUTS, Outcome.PASSED, detail=searched.harmless_defect)
    if last.failure:
        _require_a_likely_draft(context, last.failure)
        failure = flaky.explained(referee, last.failure, REPEATS)
        part = failing_part(referee, failure)
        finding = Finding(
            Check.SMALL_INPUTS, outcome_of(failure), failure, detail=searched, part=part
        )
        yield from stored(finding, lambda: save(referee.checker, failure))
    else:
        outcome = Outcome.SKIPPED if last.interrupted else Outcome.PASSED
        yield Finding(Check.SMALL_INPUTS, outcome, detail=searched)
    if last.interrupted:
        raise KeyboardInterrupt


class SmallInputs:
    """The searches of one command, which share its time and the solution's workers."""

    def __init__(self, context: Context, generators: Sequence[Checker]) -> None:
        self._context, self._referee, self._generators = context, context.referee, generators
        budget, is_draft = context.budget, generators[0].is_draft
        self._plan = Plan(
            seed=random.randrange(1, 10**6) if budget.seed is None else budget.seed,
            seconds=budget.seconds,
            cases=budget.cases,
            in_turn=budget.seed is not None or budget.cases < math.inf,
            is_draft=is_draft,
            overtime=budget.overtime,
            shrinking=budget.shrinking,
        )

    def search(self) -> Searched:
        referee, reference = self._referee, self._referee.reference
        unchecked = reference.try_on(referee.problem.samples)
        stall_share = STALL_SHARE if self._plan.is_draft else math.inf
        self._tester = QuickTester(referee, stall_share)
        if self._context.has_shown_defect:
            self._tester.stop_checking()
        with closing(referee.solution.workers):
            stages = list(self._up_to_max_size())
            last = stages[-1].summary
            if (unchecked or last.has_slow_reference) and not reference.is_for_all_sizes:
                reference.keeps_up = False
            if not last.is_cut_short:
                stages += self._past_max_size()
        is_over = stages[-1].summary.is_cut_short
        lines = [] if is_over else referee.solution.workers.unreached_lines()
        return Searched(
            stages, unchecked, reference.checks_answers, lines, self._tester.harmless_defect
        )

    def _up_to_max_size(self) -> Iterator[Stage]:
        """Give each generator an equal share of what is left."""
        plan, first = self._plan, None
        for index, generator in enumerate(self._generators):
            left = len(self._generators) - index
            share = replace(plan, seconds=max(0.01, plan.seconds) / left, cases=plan.cases / left)
            summary = self._run(generator, share, generator.max_size)
            yield Stage(generator, summary)
            seconds, cases = plan.seconds - summary.seconds, plan.cases - summary.tried
            if summary.is_cut_short or cases <= 0:
                return
            plan, first = replace(plan, seconds=seconds, cases=cases), first or summary
            _require_answers(self._referee, first)

    def _past_max_size(self) -> Iterator[Stage]:
        """Go on to larger random inputs. Only a `describe` knows which of those are legal."""
        context, checker, reference = self._context, self._referee.checker, self._referee.reference
        is_wanted = context.budget.compares_large_answers and checker.maker == "describe"
        has_fault = any(one.is_fault for one in context.findings)
        if has_fault or not (is_wanted and reference.can_compare_large_answers):
            return
        top = WorstCases(checker).top
        if not reference.is_for_all_sizes:
            top = min(top, BRUTE_FORCE_SIZE)
        if top <= checker.max_size:
            return
        seconds = LARGER_SHARE * self._plan.seconds
        plan = replace(self._plan, seconds=seconds, above=checker.max_size, overtime=0)
        self._tester.stop_waiting()
        try:
            with reference.waiting(reference.timeout):
                summary = self._run(checker, plan, top)
        except UnsoundReference:
            raise
        except KitError as error:  # An `accept` can be a brute force too.
            summary = Summary(plan.seed, top, complaint=str(error))
        reference.keeps_up = not summary.has_slow_reference
        yield Stage(checker, summary, is_past_max_size=True)

    def _run(self, generator: Checker, plan: Plan, top: int) -> Summary:
        referee = self._referee
        constants = constants_in([referee.problem.source.text, referee.reference.text])
        with ExitStack() as workers:

            def new_generator() -> CheckerGenerator:
                made = CheckerGenerator(generator, referee.checker, plan.seed, constants)
                return workers.enter_context(closing(made))

            return Search(new_generator, self._tester, plan, self._context.progress).run(top)


def _require_answers(referee: Referee, summary: Summary) -> None:
    """Raise if so few inputs were judged that a pass would mean nothing."""
    checker, name = referee.checker, referee.reference.name
    if summary.is_mostly_dropped:
        total = summary.tried + summary.dropped
        raise checker.fault(
            tr(
                "{reference} crashes or stalls on {dropped:,} of {total:,} guessed inputs, so the"
                " guess misses a rule of the problem. Write it into {checker}, which `submitkit"
                " draft {name}` starts",
                reference=name,
                dropped=summary.dropped,
                total=total,
                checker=checker.name,
                name=referee.problem.name,
            )
        )
    if summary.tried:
        return
    if summary.illegal_failures:
        raise checker.fault(
            tr(
                "{checker}: no input that was made is legal; {why}",
                checker=checker.name,
                why=summary.why_illegal,
            )
        )
    if summary.illegal:
        who = "legal" if "legal" in checker.functions else "describe"
        raise KitError(
            tr(
                "{checker}: `{function}` refuses all {count:,} inputs that were made",
                checker=checker.name,
                function=who,
                count=summary.illegal,
            )
        )
    raise KitError(tr("{reference}: too slow to answer any generated input", reference=name))


def _require_a_likely_draft(context: Context, failure: Result) -> None:
    """Raise if a solution that passes the samples crashes on nearly all of a draft's inputs.

    That tells against the draft, as a reference's crashes would if there were one.
    """
    referee, checker = context.referee, context.referee.checker
    is_crash = failure.verdict is Verdict.RE and not failure.run.is_over_a_limit
    has_failed_before = any(one.is_objection for one in context.findings)
    if failure.case.is_trusted or referee.reference.has_answers or has_failed_before:
        return
    if not (is_crash and referee.problem.samples and checker.maker == "describe"):
        return
    runs = 0  # that end well
    for case in spread(checker, DRAFT_INPUTS, seed=1):
        runs += not referee.solution.run(case.input).failure
        if runs > MOST_SOUND_RUNS:
            return
    checker.misses_a_rule = True
    words = tr(
        "{checker}: the solution crashes on {crashes} of {count} guessed inputs and on no sample,"
        " so the guess seems to miss a rule; correct its `describe`",
        checker=checker.name,
        crashes=DRAFT_INPUTS - runs,
        count=DRAFT_INPUTS,
    )
    raise CannotGenerate(words + on_input(failure.case.input))

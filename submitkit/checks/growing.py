"""The second phase of generated inputs: the worst cases, at sizes that rise to the largest.

Each gets a fresh run within the limits. Answers are compared for as long as the reference keeps
up, and a wrong one shrinks by its size. The search for the slowest input then adds its own.
"""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from submitkit.checks.context import Context, stored
from submitkit.checks.finding import Check, Finding, Outcome, outcome_of, skipped
from submitkit.checks.large_answers import LargeAnswers, failure_note
from submitkit.checks.saved import SMALL_BYTES, keep_failed, save
from submitkit.checks.screening import Screening
from submitkit.checks.slowest import Candidates, Slowest, costliest, passed_at_full_size
from submitkit.core.notes import Activity, Reason, note
from submitkit.core.results import UNCONFIRMED, Case, Result
from submitkit.describe.cases import COUNTS
from submitkit.draft.notes import guessed_bounds_in, unread_in
from submitkit.languages.program import RunOptions
from submitkit.referee.hunt import Hunt
from submitkit.referee.large_inputs import LargeInput
from submitkit.referee.meter import RESOURCES
from submitkit.referee.parts import failing_part
from submitkit.referee.trust import draft_refusal, why_illegal

GROWING = Check.GROWING_INPUTS
HEAD_START = 1  # seconds for which large inputs are made during the other checks
NEAR_THE_LIMIT = 0.5  # of the time limit, since the judge's machine may well be twice as slow
# If the judge offers a faster way to run a solution, that may mend a near miss. So a run may then
# go on past the limit for so many seconds, which tell a near miss from a wide one.
OVERTIME = 2


class Sizes(NamedTuple):
    """The worst cases below the largest that have passed."""

    cases: int
    least: int
    most: int


def start_worker(context: Context) -> list[Finding]:
    """Start the maker of the largest inputs and the reference, while the samples run."""
    context.referee.reference.start()
    if context.referee.checker.can_make_largest:
        context.largest_inputs.start()
    return []


def make_ahead(context: Context) -> list[Finding]:
    if context.referee.checker.can_make_largest:
        context.largest_inputs.make_ahead(HEAD_START)
    return []


def check(context: Context) -> Iterator[Finding]:
    budget, checker, problem = context.budget, context.referee.checker, context.referee.problem
    wants_answers = budget.compares_large_answers and context.referee.reference.can_compare
    if not checker.can_make_largest:
        if budget.tries_limits and problem.source.has_loops(problem.style):
            reason = Reason.NO_LARGE_INPUTS if checker.source else Reason.NO_CHECKER
            yield skipped(GROWING, reason, checker=checker.name)
    elif checker.misses_a_rule:
        yield skipped(GROWING, Reason.LARGE_INPUTS_UNTRIED)
    elif checker.is_draft and context.is_held_back:
        return  # A draft's inputs could add nothing to what holds the solution back already.
    elif budget.tries_limits or wants_answers:
        yield from GrowingInputs(context).run()


class GrowingInputs:
    def __init__(self, context: Context) -> None:
        self._context, self._referee, self._progress = context, context.referee, context.progress
        self._problem, self._checker = context.referee.problem, context.referee.checker
        self._tries_limits = context.budget.tries_limits
        # A reference that has been found broken must blame nobody.
        is_broken = any(one.error and one.is_objection for one in context.findings)
        is_wanted = context.budget.compares_large_answers and not is_broken
        self._answers = LargeAnswers(
            self._referee, is_wanted, self._progress, context.budget.shrinking
        )
        self._screening = Screening(context, self._answers)
        self._hunt: Hunt | None = None

    @property
    def _compares(self) -> bool:
        return self._answers.is_on and not self._context.has_shown_draft_failure

    def _own(self, *outcomes: Outcome) -> list[Finding]:
        """Return this check's findings so far that are about one input and have such an outcome."""
        own = (one for one in self._context.findings if one.check is GROWING and one.result)
        return [one for one in own if one.outcome in outcomes]

    @property
    def _is_over(self) -> bool:
        if any(map(self._context.counts, self._own(Outcome.FAILED, Outcome.UNSURE))):
            return True
        return not (self._tries_limits or self._answers.is_on)

    def run(self) -> Iterator[Finding]:
        # The catalogue's answer reaches the largest inputs, so lesser ones would only add a wait.
        goes_straight_up = self._tries_limits and self._referee.reference.is_for_all_sizes
        if self._compares and not goes_straight_up:
            yield from self._mid_sized()
        if not self._is_over:
            if refusal := draft_refusal(self._checker):
                yield Finding(GROWING, Outcome.SKIPPED, note=refusal)
            yield from self._largest()
        if not self._own(Outcome.FAILED, Outcome.UNSURE):
            yield from self._slowest()
            yield from self._what_a_pass_is_worth()

    def _mid_sized(self) -> Iterator[Finding]:
        """Try each size, up to the first failure or until the reference gives way."""
        worst_cases, sizes, last = self._answers.worst_cases, list[int](), None
        for large in worst_cases:
            size = large.size or worst_cases.top
            share = size / worst_cases.top
            self._progress.busy(Activity.RUNNING, share, name=large.case.title)
            self._answers.ask_ahead(large.case)
            result = self._answers.mid_sized(self._referee.run(large.case, compares=False))
            if result.passed and self._answers.is_on:
                sizes.append(size)
                if result.defect:
                    yield Finding(GROWING, Outcome.PASSED, detail=result.defect)
            elif result.passed or (yield from self._is_legal(result.case)):
                last = result, large
                break
        if sizes:
            yield Finding(GROWING, Outcome.PASSED, detail=Sizes(len(sizes), sizes[0], sizes[-1]))
        if last:
            result = self._answers.shrunk(*last)
            yield from self._complaint()
            if self._is_evidence(result):
                yield from self._failure(result, last[1])

    def _largest(self) -> Iterator[Finding]:
        if not ("describe" in self._checker.functions and self._context.budget.hunt_seconds):
            yield from self._each(self._context.largest_inputs)
            return
        with closing(Hunt(self._referee, self._answers.worst_cases, self._progress)) as hunt:
            yield from self._each(self._screening)
            yield from self._each(Candidates(self._context, hunt, self._answers))
            self._hunt = hunt

    def _each(self, largest: Iterable[LargeInput]) -> Iterator[Finding]:
        earlier = (one.result for one in self._context.findings if one.is_objection and one.result)
        shown = {one.case.input for one in earlier if self._context.has_shown_draft_failure}
        inputs = iter(largest)
        while not self._is_over:
            self._progress.busy(Activity.MAKING_INPUT)
            if (large := next(inputs, None)) is None:
                return
            if large.case.input not in shown:
                yield from self._try_largest(large)

    def _try_largest(self, large: LargeInput) -> Iterator[Finding]:
        if self._compares:
            self._answers.ask_ahead(large.case)
        result = self._within_limits(large.case)
        finding = Finding(GROWING, outcome_of(result), result)
        is_doubtful = finding.is_objection and not self._context.counts(finding)
        if is_doubtful and self._context.has_shown_draft_failure:
            yield replace(finding, outcome=Outcome.SKIPPED)
            return
        # Under a promise about the answer, even a crash counts only once the answer is known.
        if self._compares and (result.awaits_answer or self._checker.answer_max is not None):
            self._progress.busy(Activity.WAITING_FOR_REFERENCE, name=large.case.name)
            result = self._answers.largest(result, large.mix)
        if result.cause == UNCONFIRMED and self._context.has_shown_defect:
            return
        if not (result.passed or (yield from self._is_legal(result.case))):
            return
        result = self._answers.shrunk(result, large)
        yield from self._complaint()
        if not (self._tries_limits or self._is_evidence(result)):
            return
        if not result.passed:
            yield from self._failure(result, large)
        elif large.size is None:
            yield Finding(GROWING, Outcome.PASSED, result, detail=large)
        elif result.defect:
            yield Finding(GROWING, Outcome.PASSED, detail=result.defect)

    def _is_evidence(self, result: Result) -> bool:
        """Check whether a result counts.

        A draft's input does not if the reference cannot take it.
        """
        return self._answers.is_on or (not result.passed and result.case.is_trusted)

    def _within_limits(self, case: Case) -> Result:
        solution = self._referee.solution
        self._progress.busy(Activity.RUNNING, name=case.name)
        overtime = min(self._problem.seconds, OVERTIME) if solution.speed_advice else 0
        run = solution.run(case.input, RunOptions(overtime=overtime))
        return self._referee.judge(case, run, compares=False)

    def _is_legal(self, case: Case) -> Generator[Finding, None, bool]:
        """Read a failing input back, and yield a note if it proves not to be legal."""
        self._progress.busy(Activity.READING_BACK, name=case.name)
        if why := why_illegal(self._checker, case):
            yield skipped(GROWING, Reason.ILLEGAL_INPUT, name=case.name, title=case.title, why=why)
        return not why

    def _complaint(self) -> Iterator[Finding]:
        if complaint := self._answers.take_complaint():
            yield Finding(GROWING, Outcome.SKIPPED, note=complaint)

    def _failure(self, result: Result, large: LargeInput) -> Iterator[Finding]:
        reference = self._referee.reference
        if result.is_wrong_answer and (why := reference.why_unsound(result.case)):
            reference.keeps_up = False
            return iter([Finding(GROWING, Outcome.SKIPPED, note=failure_note(why))])
        is_small = result.is_wrong_answer and len(result.case.input) < SMALL_BYTES
        store, part = save if is_small else keep_failed, failing_part(self._referee, result)
        finding = Finding(GROWING, outcome_of(result), result, detail=large, part=part)
        return stored(finding, lambda: store(self._checker, result))

    def _slowest(self) -> Iterator[Finding]:
        if passed := passed_at_full_size(self._context):
            slowest, heaviest = (costliest(passed, resource).result for resource in RESOURCES)
            found, hunt = Slowest(slowest, heaviest), self._hunt
            if hunt:
                found = found._replace(trials=len(hunt.costs), is_whole=hunt.is_exhausted)
            yield Finding(GROWING, Outcome.PASSED, detail=found)

    def _what_a_pass_is_worth(self) -> Iterator[Finding]:
        if not self._tries_limits:
            if not self._answers.is_on:
                yield skipped(GROWING, Reason.LARGE_ANSWERS_UNCHECKED)
            return
        if passed := self._own(Outcome.PASSED):
            yield from self._margin_of_time(passed)
            yield from self._sizes_left_out(passed)
        could_compare = (
            self._context.budget.compares_large_answers and self._referee.reference.can_compare
        )
        if could_compare and not all(one.result and one.result.is_compared for one in passed):
            yield skipped(GROWING, Reason.LARGE_ANSWERS_UNCHECKED)
        if not (passed or any(one.is_objection for one in self._context.findings)):
            yield skipped(GROWING, Reason.LARGE_INPUTS_UNTRIED)

    def _margin_of_time(self, passed: list[Finding]) -> Iterator[Finding]:
        slowest = max(one.result.run.judges_seconds for one in passed if one.result)
        if self._problem.time_limit is None:
            yield skipped(GROWING, Reason.NO_TIME_LIMIT)
        elif (share := slowest / self._problem.time_limit) > NEAR_THE_LIMIT:
            yield Finding(GROWING, Outcome.PASSED, note=note(Reason.NEAR_TIME_LIMIT, share=share))

    def _sizes_left_out(self, passed: list[Finding]) -> Iterator[Finding]:
        checker, guessed = self._checker, guessed_bounds_in(self._checker.text)
        if checker.is_draft and guessed:
            yield skipped(GROWING, Reason.DRAFT_GUESSES_BOUNDS, checker=checker.name, names=guessed)
        elif checker.is_draft and not unread_in(checker.text):
            yield skipped(GROWING, Reason.DRAFT_GUESSES_ALL_BOUNDS, checker=checker.name)
        is_cut = False
        for large in (one.detail for one in passed if isinstance(one.detail, LargeInput)):
            # One named case keeps the counts whole that the kit's limit cuts in the others.
            if large.mix and large.mix.title:
                is_cut = (is_cut or large.is_cut) and large.mix.title != COUNTS
        if self._screening.spared:
            yield skipped(GROWING, Reason.SCREENED, count=self._screening.spared)
        if is_cut:
            yield skipped(GROWING, Reason.SIZES_CUT)

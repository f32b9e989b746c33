"""The checks on large inputs. Like those of checks.py, they report and record, and no more."""

import time
from collections.abc import Iterator

from submitkit.commands.checks import Checks
from submitkit.guest.describe.titles import COUNTS
from submitkit.problem.case import Case, Judgement, Run
from submitkit.report import cases, checkers, efficiency, large
from submitkit.run.decision import Failure
from submitkit.run.efficiency import timing_of
from submitkit.run.known import SMALL_BYTES, keep_failed, save
from submitkit.run.large_answers import LargeAnswers, is_wrong_answer
from submitkit.run.largest import Heavy, Largest
from submitkit.run.legality import unfit
from submitkit.run.promise import under_promise

# A run may go on past the limit for so many seconds, which tell a near miss from a wide one.
FOR_PYPY = 2  # since PyPy may mend a near miss
BESIDE_THE_MAKER = 1  # since that may be what has slowed it down


class LargeChecks:
    def __init__(self, checks: Checks, largest: Largest, compares: bool) -> None:
        self.referee, self.out, self.seen = checks.referee, checks.out, checks.seen
        self.problem, self.checker, self.largest = checks.problem, checks.checker, largest
        self.answers = LargeAnswers(self.referee, compares and not checks.has_slow_reference)
        self._found: list[Failure] = []  # by these checks, and not by earlier ones

    @property
    def has_settled(self) -> bool:
        """Whether they have found a failure that holds a copy back."""
        return any(one.status for one in self._found)

    @property
    def _compares(self) -> bool:
        """One more wrong answer on a draft's input would tell the user nothing new."""
        return self.answers.is_on and not (self.checker.is_draft and self.seen.failures)

    def limits(self, looks_further: bool = False) -> None:
        """Up to the first failure; or, if it `looks_further`, to the first that holds back."""
        checkers.unfit_draft(self.out, self.checker)
        passed, failures, is_cut = [], self.seen.failures, False
        kinds: dict[str, str] = {}
        known = {one.judgement.case.input for one in failures if one.judgement}
        for case, heavy in self._each_largest():
            if case.input in known and not case.is_trusted:
                continue
            timed = self._within_limits(case)
            # One doubtful failure is enough to read about.
            if failures and not (timed.passed or Failure("", timed).status):
                cases.row(self.out, self.problem, timed)
            elif (judgement := self._with_answer(timed, heavy)) is None:
                continue
            elif judgement.passed:
                passed.append(judgement)
                kinds[case.name] = heavy.kind
                is_cut = (is_cut or heavy.is_cut) and heavy.kind != COUNTS
                cases.row(self.out, self.problem, judgement)
            else:
                self._record(judgement)
                if self.has_settled or not looks_further:
                    return
        if passed and not self._found:
            large.passed(self.out, self.referee, passed, is_cut, self.seen)
            self._efficiency(passed, kinds)
        if self.answers.is_on and not (self._compares or self._found):
            self.seen.unchecked.append("large answers")
        if not (passed or failures):
            self.seen.unchecked.append("large inputs")

    def _efficiency(self, passed: list[Judgement], kinds: dict[str, str]) -> None:
        lesson = self.checker.lesson
        if not (lesson and lesson.has_efficiency_test):
            return
        judged = sorted(passed, key=lambda one: one.run.call_seconds, reverse=True)
        slowest, ladder = judged[0], self.answers.ladder
        with self.out.waiting("timing the catalogue's answer"):
            timing = timing_of(self.referee, lesson, judged, ladder, kinds[slowest.case.name])
        efficiency.measured(self.out, timing, slowest.case, self.seen)
        if timing.is_far_slower and self._is_fit(slowest.case):
            kept = keep_failed(self.checker, slowest)
            failure = efficiency.far_slower(self.out, self.problem, timing, slowest, kept)
            self.seen.failures.append(failure)

    def mid_sized(self) -> None:
        """The sizes that a brute force can reach. The catalogue's answer reaches the largest."""
        if self._compares and not self.referee.reference.is_for_all_sizes:
            self._ladder()

    def answers_at_all_sizes(self) -> None:
        """Up the ladder to the largest inputs, for as far as the reference can follow."""
        if self._ladder():
            self._top_of_the_ladder()
        if not (self.answers.is_on or self._found):
            self.seen.unchecked.append("large answers")

    def _ladder(self) -> bool:
        """Whether the largest inputs are next."""
        answers, sizes, last = self.answers, list[int](), None
        with self.out.progress() as progress:
            for case, kind, size in answers.ladder if answers.is_on else ():
                progress(size / answers.ladder.top, case.title)
                judgement = answers.on_a_rung(self.referee.run(case, compares=False))
                if judgement.passed and answers.is_on:
                    sizes.append(size)
                elif judgement.passed or self._is_fit(judgement.case):
                    last = judgement, kind, size
                    break
        large.climbed(self.out, sizes, self.seen)
        if last:
            judgement = self._shrunk(*last)
            large.gave_up(self.out, answers.complaint)
            if self._counts(judgement):
                self._record(judgement)
        return answers.is_on and not last

    def _top_of_the_ladder(self) -> None:
        passed = []
        for case, heavy in self._each_largest():
            if (judgement := self._with_answer(self._within_limits(case), heavy)) is None:
                continue
            if not self._counts(judgement):
                break
            if not judgement.passed:
                self._record(judgement)
                break
            cases.row(self.out, self.problem, judgement)
            passed.append(judgement)
        large.agreed(passed, self.seen)

    def _counts(self, judgement: Judgement) -> bool:
        """As in the search, a draft's input is dropped if the reference cannot take it either."""
        return self.answers.is_on or (not judgement.passed and judgement.case.is_trusted)

    def _each_largest(self) -> Iterator[tuple[Case, Heavy]]:
        inputs = iter(self.largest)
        while True:
            with self.out.waiting("making a large input"):
                found = next(inputs, None)
            if found is None:
                return
            yield found

    def _within_limits(self, case: Case) -> Judgement:
        maker, limit = self.largest.maker, self.problem.seconds
        is_open = self.problem.could_use_pypy and not self.referee.solution.python.is_pypy
        overtime = is_open * min(limit, FOR_PYPY)
        if maker and maker.is_busy:
            margin = min(limit / 2, BESIDE_THE_MAKER)
            run = self._timed(case, max(overtime, margin))
            if not (run.is_near_miss and run.seconds < limit + margin):
                return self.referee.judge(case, run, compares=False)
            maker.finish()
        return self.referee.judge(case, self._timed(case, overtime), compares=False)

    def _timed(self, case: Case, overtime: float) -> Run:
        limit, began = self.problem.seconds, time.monotonic()
        with self.out.progress() as progress:

            def tick() -> None:
                seconds = time.monotonic() - began
                progress(seconds / limit, f"{case.name}: {seconds:.1f} s of {limit:g} s")

            return self.referee.solution.run(case.input, tick=tick, overtime=overtime)

    def _with_answer(self, judgement: Judgement, heavy: Heavy) -> Judgement | None:
        """None for a failure on an input that proves not to be legal."""
        # Under a promise about the answer, even a crash counts only once the answer is known.
        is_needed = judgement.passed or self.checker.answer_max is not None
        if self._compares and is_needed:
            with self.out.waiting(f"{judgement.case.name}: waiting for the reference"):
                judgement = self.answers.on_the_largest(judgement, heavy.kind)
        if not (judgement.passed or self._is_fit(judgement.case)):
            return None
        if is_wrong_answer(judgement):
            judgement = self._shrunk(judgement, heavy.kind, self.answers.ladder.top)
        large.gave_up(self.out, self.answers.complaint)
        return judgement

    def _is_fit(self, case: Case) -> bool:
        with self.out.waiting(f"{case.name}: checking that the input is legal"):
            why = unfit(self.checker, case)
        if why:
            large.unfit(self.out, case, why)
        return not why

    def _shrunk(self, judgement: Judgement, kind: str, size: int) -> Judgement:
        if not is_wrong_answer(judgement):
            return judgement
        with self.out.progress() as progress:
            smallest = self.answers.smallest(judgement, kind, size, progress)
        unanswered = judgement.case._replace(expected=None)
        return smallest or self.referee.judge(unanswered, judgement.run, compares=False)

    def _record(self, judgement: Judgement) -> None:
        judgement = under_promise(self.referee.reference, judgement)
        cases.case(self.out, self.problem, judgement)
        failures = self.seen.failures
        failures.append(Failure(cases.where(judgement.case), judgement))
        is_small = is_wrong_answer(judgement) and len(judgement.case.input) < SMALL_BYTES
        kept = (save if is_small else keep_failed)(self.checker, judgement)
        failures[-1] = failures[-1]._replace(kept=kept)
        self._found.append(failures[-1])
        large.failed(self.out, self.referee, judgement, kept)

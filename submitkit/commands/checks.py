"""The checks that `test`, `stress`, `bench` and `copy` are made of.

Each reports as it goes, and adds to what has been seen. None of them draws the conclusion.
"""

import math
from typing import TYPE_CHECKING

from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.problem.case import Case, Judgement, Run
from submitkit.problem.failed import failed_files
from submitkit.report import cases, checkers, verdicts
from submitkit.report.console import Console
from submitkit.report.excerpt import counted
from submitkit.run import chance
from submitkit.run.checker import Checker, Unmade
from submitkit.run.decision import Failure, Seen
from submitkit.run.known import failed_again, save
from submitkit.run.legality import require_legal_samples
from submitkit.run.oj import run_through_oj
from submitkit.run.parts import failing_part
from submitkit.run.referee import Referee

if TYPE_CHECKING:
    from submitkit.search.engine import Plan

STRESS_SEED = 1
STRESS_SECONDS = 1
STRESS_OVERTIME = 9  # for a solution so slow that a second holds only a few inputs
SEED_SECONDS = {True: 8, False: 1}  # for the other hash seeds, by whether the source has sets


class Checks:
    def __init__(self, referee: Referee, out: Console, seen: Seen | None = None) -> None:
        self.referee, self.problem, self.checker = referee, referee.problem, referee.checker
        self.out, self.seen = out, seen or Seen()
        self.seen.has_time_limit = self.problem.time_limit is not None
        self.judged: list[Judgement] = []  # the samples
        self.has_slow_reference = False  # as far as a search has shown
        cases.heading(out, referee)

    def samples(self, is_watched: bool = False) -> None:
        problem, checker = self.problem, self.checker
        if not problem.lack:
            self._require_something_to_test()
            require_legal_samples(checker)
        # oj starts a launcher for each sample, which doubles the wait; and it holds no dialogue.
        if is_watched or not problem.style.has_answers:
            for case in problem.answered:
                self._judge_sample(case, self.referee.solution.run(case.input))
        elif problem.answered:
            run_through_oj(self.referee.solution, problem.answered, self._judge_sample)
        if problem.lack:
            raise problem.lack
        if failed := [one for one in self.judged if not one.passed]:
            self.seen.failures.append(cases.failed_samples(self.out, problem, self.judged))
            if all(one.case.is_counterexample for one in failed):
                cases.may_not_notice(self.out, checker, failed[0])
        elif self.judged:
            self.seen.passed.append(counted(len(self.judged), "sample"))

    def _require_something_to_test(self) -> None:
        problem, checker = self.problem, self.checker
        if problem.style.needs:
            checker.require(*([] if problem.samples else ["generate"]))
        can_stress = "generate" in checker.functions and not checker.is_draft
        if not problem.samples and not (can_stress and self.referee.reference.checks_answers):
            raise KitError(
                f"{shown(problem.folder)}: no samples, and nothing passes untested. Add sample-1.in"
                f" and sample-1.out there, or describe and slow to {checker.name}"
            )

    def _judge_sample(self, case: Case, run: Run) -> bool:
        judgement = self.referee.judge_sample(case, run)
        if not judgement.passed and all(one.passed for one in self.judged):
            judgement = chance.explained(self.referee, judgement)
        self.judged.append(judgement)
        cases.sample(self.out, self.problem, judgement, failing_part(self.referee, judgement))
        return judgement.passed

    def other_seeds(self) -> None:
        has_sets, runs = chance.has_sets(self.problem.source), 0
        seeds = chance.seeds_for(self.problem.source, len(self.judged))
        wanted, failure = len(self.judged) * len(seeds), None
        with self.out.progress() as progress:
            for judgement in chance.again(self.referee, self.judged, SEED_SECONDS[has_sets], seeds):
                runs += 1
                progress(runs / wanted, "the samples under other hash seeds")
                if not judgement.passed:
                    failure = judgement
                    break
        if failure:
            cases.case(self.out, self.problem, chance.of_another_seed(self.referee, failure))
            self.seen.failures.append(Failure("under another hash seed", failure))
        elif has_sets and runs < wanted // 2:
            cases.few_seeds(self.out, runs // len(self.judged), chance.SEEDS)

    def earlier_failures(self, in_full: bool = True) -> None:
        """`in_full`: a failure on a draft's input is shown as any other, not just mentioned."""
        for path in failed_files(self.problem.folder):
            if self.seen.status != 1 and (judgement := failed_again(self.referee, path)):
                failure = Failure(f"on {path.name}", judgement, path, is_earlier=True)
                cases.still_fails(self.out, self.referee, judgement, path, in_full)
                self.seen.failures.append(failure)

    def small_inputs(self, climbs: bool = False) -> None:
        """About a second of stress. If it `climbs`, random inputs of growing sizes follow."""
        if "generate" not in self.checker.functions or not self._can_judge_alone():
            cases.no_stress(self.out, self.referee)
            return
        from submitkit.search.engine import Plan  # slow to import, and often not needed

        try:
            plan = Plan(STRESS_SEED, STRESS_SECONDS, math.inf, overtime=STRESS_OVERTIME)
            if self.search([self.checker], plan, climbs):
                raise KeyboardInterrupt
        except Unmade as error:
            verdicts.unchecked(self.out, self.seen, "small inputs", error)

    def _can_judge_alone(self) -> bool:
        """False for an `accept` that is of use only where there is an expected answer."""
        reference = self.referee.reference
        try:
            for case in [] if reference.has_answers else self.problem.samples[:1]:
                reference.compare([(case.input, case.expected or b"", None)])
        except KitError:
            return False
        return True

    def search(self, generators: list[Checker], plan: "Plan", climbs: bool = False) -> bool:
        """Whether Ctrl-C came after a failure was found. Before one, it is raised."""
        from submitkit.report import stress as report
        from submitkit.run.stress import stress
        from submitkit.search.engine import Watcher

        checkers.unfit_draft(self.out, self.checker)
        with self.out.progress() as progress:
            watcher = Watcher(progress, lambda given: report.stuck(self.out, self.problem, given))
            stressed, saved = stress(self.referee, generators, plan, watcher, climbs), None
        try:
            if stressed.failure:
                saved = save(self.checker, stressed.failure)
        finally:  # a counterexample that cannot be saved is still worth showing
            report.outcome(self.out, self.referee, stressed, saved)
        self.has_slow_reference = stressed.is_slow
        is_interrupted = stressed.stages[-1].summary.interrupted
        if stressed.failure:
            self.seen.failures.append(Failure(report.where(stressed), stressed.failure, saved))
        elif is_interrupted:
            raise KeyboardInterrupt
        else:
            done = self.seen.passed if self.referee.reference.checks_answers else self.seen.ran
            done.append(report.tried(stressed))
        return is_interrupted

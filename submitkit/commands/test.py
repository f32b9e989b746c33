"""`test`: the samples through oj, then about a second of stress."""

import math
from argparse import Namespace
from pathlib import Path
from typing import NamedTuple

from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.problem.case import Case, Judgement, Run
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import all_solutions, find_solution
from submitkit.report import cases, checkers
from submitkit.report.console import Console
from submitkit.report.excerpt import counted
from submitkit.run.chance import explained
from submitkit.run.known import failed_again
from submitkit.run.oj import run_through_oj
from submitkit.run.parts import failing_part
from submitkit.run.referee import Referee, open_referee
from submitkit.run.reference import Contradiction

STRESS_SEED = 1
STRESS_SECONDS = 1
STRESS_OVERTIME = 9  # for a solution so slow that a second holds only a few inputs


class Tested(NamedTuple):
    status: int
    samples: list[Judgement]
    saved: Path | None = None  # a new counterexample


def main(options: Namespace, out: Console) -> int:
    paths = [*map(find_solution, options.names)] or all_solutions()
    if len(paths) == 1:
        return _test_file(paths[0], options.python, out)
    statuses = {}
    for path in paths:
        with out.section() as section:
            try:
                statuses[path] = _test_file(path, options.python, section)
            except KitError as error:
                section.error(str(error))
                statuses[path] = 2
    cases.tally(out, {path.stem: status for path, status in statuses.items()})
    return max(statuses.values())


def _test_file(path: Path, python: str | None, out: Console) -> int:
    with open_referee(Problem(path), python) as referee:
        return test(referee, out).status


def test(referee: Referee, out: Console, is_watched: bool = False) -> Tested:
    problem, checker = referee.problem, referee.checker
    can_stress = "generate" in checker.functions
    cases.heading(out, referee)
    if problem.lack:
        _samples(referee, out, is_watched)
        raise problem.lack
    if problem.style.needs:
        checker.require(*([] if problem.samples else ["generate"]))
    if not problem.samples and not (can_stress and referee.reference.checks_answers):
        raise KitError(
            f"{shown(problem.folder)}: no samples, and nothing passes untested. Add sample-1.in"
            f" and sample-1.out there, or generate and slow to {checker.name}"
        )
    checker.require_legal_samples()
    judged = _samples(referee, out, is_watched)
    if not all(one.passed for one in judged):
        return Tested(cases.failed_samples(out, problem, judged), judged)
    done = [counted(len(judged), "sample")] if judged else []
    if can_stress and _can_judge_alone(referee):
        from submitkit.commands.search import search  # slow to import, and often not needed
        from submitkit.report import stress as report
        from submitkit.search.engine import Plan

        if is_watched and done:
            report.follows(out, done[0])
        plan = Plan(STRESS_SEED, STRESS_SECONDS, math.inf, overtime=STRESS_OVERTIME)
        is_excused = checker.is_untouched and bool(done)
        try:
            stressed, saved = search(referee, [checker], plan, out, wants_verdict=is_excused)
        except KitError as error:
            if not is_excused or isinstance(error, Contradiction):
                raise
            checkers.unusable(out, checker.name, "the generated inputs", error)
        else:
            if stressed.stages[-1].summary.interrupted:
                raise KeyboardInterrupt
            if stressed.failure:
                return Tested(stressed.failure.status, judged, saved)
            done.append(report.tried(referee, stressed))
    else:
        cases.no_stress(out, referee)
    return Tested(cases.passed(out, problem, done, retry_failed(referee, out)), judged)


def retry_failed(referee: Referee, out: Console) -> Judgement | None:
    """failed.txt may not be legal, so whatever comes of it is only a warning."""
    try:
        return failed_again(referee)
    except KitError as error:
        cases.not_retried(out, error)
        return None


def _can_judge_alone(referee: Referee) -> bool:
    """False for an `accept` that is of use only where there is an expected answer."""
    try:
        for case in [] if referee.reference.has_answers else referee.problem.samples[:1]:
            referee.reference.compare([(case.input, case.expected or b"", None)])
    except KitError:
        return False
    return True


def _samples(referee: Referee, out: Console, is_watched: bool) -> list[Judgement]:
    judged: list[Judgement] = []

    def judge(case: Case, run: Run) -> bool:
        judgement = referee.judge_sample(case, run)
        is_first_failure = not judgement.passed and all(one.passed for one in judged)
        judged.append(explained(referee, judgement) if is_first_failure else judgement)
        cases.sample(out, referee.problem, judged[-1], failing_part(referee, judged[-1]))
        return judgement.passed

    # oj starts a launcher for each sample, which would double the wait; and it holds no dialogue.
    if is_watched or not referee.problem.style.has_answers:
        for case in referee.problem.answered:
            judge(case, referee.solution.run(case.input))
    elif referee.problem.answered:
        run_through_oj(referee.solution, referee.problem.answered, judge)
    return judged

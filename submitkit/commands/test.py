"""`test`: the samples through oj, then about a second of stress."""

import math
from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.problem.case import FAILED, Case, Judgement, Run, gravest
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import all_solutions, find_solution
from submitkit.report import cases
from submitkit.report.console import Console, Room, command
from submitkit.report.excerpt import counted
from submitkit.run.chance import explained
from submitkit.run.oj import run_through_oj
from submitkit.run.referee import Referee, open_referee

SMALL_BYTES = 10_000  # a longer input is no work for a brute force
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
    statuses = []
    for path in paths:
        try:
            statuses.append(_test_file(path, options.python, out))
        except KitError as error:
            if out.has_room(Room.PASSED):
                out.error(str(error))
            statuses.append(2)
        if out.has_room():
            out.line()
    cases.tally(out, {path.stem: status for path, status in zip(paths, statuses)})
    return max(statuses)


def _test_file(path: Path, python: str | None, out: Console) -> int:
    with open_referee(Problem(path), python) as referee:
        return test(referee, out).status


def test(referee: Referee, out: Console, is_watched: bool = False) -> Tested:
    problem, checker, reference = referee.problem, referee.checker, referee.reference
    can_stress = "generate" in checker.functions
    cases.heading(out, referee)
    if not problem.samples and not (can_stress and reference.checks_answers):
        raise KitError(
            f"{shown(problem.folder)}: no samples, and nothing passes untested. Add sample-1.in"
            f" and sample-1.out there, or generate and slow to {referee.checker.name}"
        )
    judged = _samples(referee, out, is_watched) if problem.samples else []
    done = [counted(len(judged), "sample")] if judged else []
    if status := gravest(*(one.status for one in judged)):
        kinds = Counter(one.verdict.name for one in judged if one.status == status)
        listing = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
        words = f"{kinds.total()} of {done[0]}"
        words = f"{words} ({listing})" if status == 1 else f"on {words}"
        return Tested(cases.conclusion(out, problem, status, words), judged)
    if can_stress and not _can_judge_alone(referee):
        out.warning(f"no stress run: the accept in {checker.name} needs a slow beside it")
    elif can_stress:
        from submitkit.commands.stress import stress
        from submitkit.search.engine import Plan

        if is_watched and done:
            out.line(f"  passed {done[0]}; stress follows")
        plan = Plan(STRESS_SEED, STRESS_SECONDS, math.inf, overtime=STRESS_OVERTIME)
        summary = stress(referee, [checker], plan, out)
        if summary.interrupted:
            raise KeyboardInterrupt
        if summary.failure:
            return Tested(summary.failure.status, judged, summary.saved)
        inputs = counted(summary.tried, "generated input")
        done.append(
            inputs if reference.checks_answers else f"the limits on {inputs} (answers unchecked)"
        )
    elif reference.has_answers and not checker.is_draft:
        advice = f"`{command('stress', problem.name)}` drafts one"
        out.warning(f"no stress run, since there is no generate in {checker.name}; {advice}")
    words = " and ".join(done) + still_failing(referee, out)
    return Tested(cases.conclusion(out, problem, 0, words), judged)


def still_failing(referee: Referee, out: Console) -> str:
    """Try failed.txt again. It may not be legal, so it only warns. Returns the last line's end."""
    try:
        if not (case := referee.problem.failed):
            return ""
        run = referee.solution.run(case.input)
        judgement = referee.judge_loose(case, run, may_ask=len(case.input) < SMALL_BYTES)
    except KitError as error:
        out.warning(f"{FAILED} could not be tried again: {error}")
        return ""
    if judgement.passed:
        return ""
    cases.still_failing(out, referee.problem, judgement)
    return f", but not {FAILED}"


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
        cases.case(out, referee.problem, judged[-1])
        return judgement.passed

    if is_watched:  # oj starts a launcher for each sample, which would double the wait
        for case in referee.problem.samples:
            judge(case, referee.solution.run(case.input))
    else:
        run_through_oj(referee.solution, referee.problem.samples, judge)
    return judged

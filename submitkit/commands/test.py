"""`test`: the samples through oj, then about a second of stress."""

import math
from argparse import Namespace
from collections import Counter
from pathlib import Path

from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.problem.case import Case, Run, Verdict
from submitkit.problem.problem import Problem
from submitkit.problem.samples import lone_answers
from submitkit.problem.workspace import all_solutions, find_solution
from submitkit.report import cases
from submitkit.report.console import Console, Room
from submitkit.report.excerpt import counted
from submitkit.run.oj import run_through_oj
from submitkit.run.referee import Referee, open_referee

STRESS_SEED = 1
STRESS_SECONDS = 1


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
        return int(not test(referee, out))


def test(referee: Referee, out: Console) -> bool:
    problem, functions = referee.problem, referee.checker.functions
    can_stress = "generate" in functions and referee.reference.has_answers
    if not problem.samples and not can_stress:
        raise KitError(
            f"{shown(problem.folder)}: no samples, and nothing passes untested. Add sample-1.in"
            f" and sample-1.out there, or generate and slow to {referee.checker.name}"
        )
    cases.heading(out, problem, referee.solution.python)
    for path in lone_answers(problem.folder):
        out.warning(f"{shown(path)} has no .in, so it is not run")
    verdicts = _samples(referee, out) if problem.samples else Counter()
    done = [counted(verdicts.total(), "sample")] if verdicts else []
    if failed := verdicts.total() - verdicts.pop(Verdict.AC, 0):
        kinds = ", ".join(f"{count} {verdict.name}" for verdict, count in verdicts.items())
        cases.conclusion(out, problem, False, f"{failed} of {done[0]} ({kinds})")
        return False
    if can_stress:
        from submitkit.commands.stress import stress
        from submitkit.search.engine import Plan

        summary = stress(referee, Plan(STRESS_SEED, STRESS_SECONDS, math.inf), out)
        if summary.failure:
            if summary.interrupted:
                raise KeyboardInterrupt
            return False
        done.append(counted(summary.tried, "generated input"))
    elif "generate" in functions or "slow" in functions:
        out.warning(f"no stress run: {referee.checker.name} needs both generate and slow")
    cases.conclusion(out, problem, True, " and ".join(done))
    return True


def _samples(referee: Referee, out: Console) -> Counter[Verdict]:
    verdicts: Counter[Verdict] = Counter()

    def judge(case: Case, run: Run) -> bool:
        judgement = referee.judge(case, run)
        verdicts[judgement.verdict] += 1
        cases.case(out, referee.problem, judgement)
        return judgement.passed

    run_through_oj(referee.solution, referee.problem.samples, judge)
    return verdicts

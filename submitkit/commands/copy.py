"""`copy`: every check, then the file to the clipboard."""

import contextlib
import re
from argparse import Namespace

from submitkit.commands import bench
from submitkit.commands.test import test
from submitkit.errors import KitError
from submitkit.prepaste.examine import examine
from submitkit.problem.case import Judgement, gravest
from submitkit.problem.failed import save_failed
from submitkit.problem.problem import Problem
from submitkit.problem.reading import UNSEEN_READERS
from submitkit.problem.source import Source
from submitkit.problem.workspace import find_solution
from submitkit.report import cases, checkers, steps
from submitkit.report.clipboard import put_on_clipboard
from submitkit.report.console import Console
from submitkit.run import chance
from submitkit.run.referee import Referee, open_referee

SEED_SECONDS = {True: 8, False: 1}  # for the other hash seeds, by whether the source has sets


def main(options: Namespace, out: Console) -> int:
    source = Source(find_solution(options.name))
    try:
        with open_referee(Problem(source.path, source), options.python) as referee:
            status = _check(referee, out)
        if source.path.read_bytes() != source.saved:
            raise KitError(f"{source.name} changed while it was being checked; run this again")
        steps.other_python(out, referee.problem, referee.solution.python)
    except KitError as error:
        if not options.force:
            raise
        out.error(str(error))
        status = 2
    if status and not options.force:
        steps.held_back(out, source.path.stem)
        return status
    text = _as_pasted(source)
    steps.copied(out, source.path, text, put_on_clipboard(text), passed=not status)
    return 0


def _check(referee: Referee, out: Console) -> int:
    problem = referee.problem
    status, samples, _ = test(referee, out)
    status = status or _other_seeds(referee, samples, out)
    findings = examine(problem, referee.solution.python, _has_read(problem, samples))
    steps.findings(out, problem.source.path, findings)
    status = gravest(status, *(1 for finding in findings if not finding.is_warning))
    if status == 1:
        return status
    if referee.checker.has_largest:
        return gravest(status, _largest(referee, out))
    if problem.reach.repeats:
        steps.no_largest(out, problem)
    return status


def _largest(referee: Referee, out: Console) -> int:
    """Only a checker that is no draft holds the copy back; and the kit's own only by a failure."""
    checker = referee.checker
    is_excused = checker.is_untouched or checker.is_skipped
    try:
        judged = bench.try_largest(referee, out)
    except KitError as error:
        if not is_excused:
            raise
        checkers.unusable(out, checker.name, "the largest inputs", error)
        return 0
    if is_excused and judged[-1].status == 2:
        checkers.unusable(out, checker.name, "the largest inputs", judged[-1].cause)
        return 0
    if checker.is_skipped and not judged[-1].passed:
        cases.failed_draft(
            out, referee, judged[-1], save_failed(referee.problem.folder, judged[-1].case)
        )
        return 0
    return bench.conclude(referee, judged, out)


def _other_seeds(referee: Referee, samples: list[Judgement], out: Console) -> int:
    problem, has_sets, runs = referee.problem, chance.has_sets(referee.problem.source), 0
    for judgement in chance.again(referee, samples, SEED_SECONDS[has_sets]):
        runs += 1
        if not judgement.passed:
            cases.case(out, problem, chance.of_another_seed(referee, judgement))
            return cases.conclusion(out, problem, judgement.status, "under another hash seed")
    if has_sets and runs < len(samples) * chance.SEEDS // 2:
        steps.few_seeds(out, runs // len(samples), chance.SEEDS)
    return 0


def _has_read(problem: Problem, samples: list[Judgement]) -> bool | None:
    runs = [one.run for one in samples if one.case.input.strip() and not one.run.failure]
    is_known = runs and not UNSEEN_READERS.search(problem.source.text)
    return all(run.has_read for run in runs) if is_known else None


def _as_pasted(source: Source) -> str:
    """UTF-8 byte for byte. Anything else becomes UTF-8, which is what a judge receives."""
    with contextlib.suppress(UnicodeDecodeError):
        if b"\0" not in source.saved:
            return source.saved.decode()
    return re.sub(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", source.text)

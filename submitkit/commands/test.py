"""`test`: the samples through oj, then about a second of stress."""

from argparse import Namespace
from pathlib import Path

from submitkit.commands.checks import Checks
from submitkit.errors import KitError
from submitkit.problem.case import FAILED
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import all_solutions, find_solution
from submitkit.report import cases, verdicts
from submitkit.report.console import Console
from submitkit.run.decision import Seen
from submitkit.run.referee import Referee, open_referee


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
    verdicts.tally(out, {path.stem: status for path, status in statuses.items()})
    return max(statuses.values())


def _test_file(path: Path, python: str | None, out: Console) -> int:
    with open_referee(Problem(path), python) as referee:
        return verdicts.conclude(out, referee.problem, test(referee, out))


def test(referee: Referee, out: Console, is_watched: bool = False) -> Seen:
    checks = Checks(referee, out)
    checker, seen = referee.checker, checks.seen
    if checker.is_draft:
        cases.skipped_draft(out, checker.name)
    checks.samples(is_watched)
    if seen.failures:
        return seen
    if is_watched and seen.passed and "generate" in checker.functions and not checker.is_draft:
        cases.stress_follows(out, seen.passed[0])
    retry_failed(checks)
    if seen.status != 1 and not checker.is_draft:
        checks.small_inputs()
    return seen


def retry_failed(checks: Checks) -> None:
    """People edit failed.txt freely, so one that cannot be tried does not end the command."""
    try:
        checks.earlier_failures(in_full=False)
    except KitError as error:
        verdicts.unchecked(checks.out, checks.seen, FAILED, error)

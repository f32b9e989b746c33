"""`test`: the samples through oj, then about a second of stress."""

from argparse import Namespace
from pathlib import Path

from submitkit.checks.context import Budget
from submitkit.checks.decide import Status
from submitkit.cli.judging import Judging
from submitkit.errors import KitError
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import Layout, all_solutions, find_solution
from submitkit.referee.referee import open_referee
from submitkit.report import summary
from submitkit.report.console import Console

BUDGET = Budget(takes_drafts=False)


def main(options: Namespace, out: Console) -> int:
    paths = [*map(find_solution, options.names)] or all_solutions()
    if len(paths) == 1:
        return _test(paths[0], options.python, out)
    statuses = {}
    for path in paths:
        with out.section() as section:
            try:
                statuses[path] = _test(path, options.python, section, errors=section)
            except KitError as error:
                section.error(str(error))
                statuses[path] = Status.CANNOT_TELL
    summary.tally(out, {Layout(path).handle: status for path, status in statuses.items()})
    return max(statuses.values())


def _test(path: Path, python: str | None, out: Console, errors: Console | None = None) -> Status:
    with open_referee(Problem(path), python) as referee:
        judging = Judging("test", referee, out, errors)
        judging.check(BUDGET)
        return judging.conclude()

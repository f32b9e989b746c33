"""`samples`: oj's own `test` and its report, with no limits."""

import logging
import sys
from argparse import Namespace

from onlinejudge_command.log_formatter import LogFormatter

from submitkit.core.results import Case, Verdict
from submitkit.errors import KitError
from submitkit.languages.program import RunOptions
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.process import inside
from submitkit.referee.oj import oj_test
from submitkit.referee.referee import open_referee
from submitkit.report.cases import heading
from submitkit.report.console import Console


def main(options: Namespace, out: Console) -> int:
    problem = Problem(find_solution(options.name))
    if not problem.style.has_answers:
        raise KitError(f"{problem.name} is interactive, which `oj test` cannot judge; use `test`")
    with open_referee(problem, options.python) as referee:

        def agrees(case: Case, answer: bytes) -> bool:
            return referee.compare(case, inside.as_on_the_judge(answer)).verdict is Verdict.AC

        heading(out, referee)
        cases = {case.name.replace("/", "-"): case for case in problem.samples}
        command = referee.solution.job(RunOptions(is_bare=True)).command
        log = logging.StreamHandler(sys.stdout)
        log.setFormatter(LogFormatter())
        logging.basicConfig(level=logging.INFO, handlers=[log])
        return 0 if oj_test(cases, command, agrees) else 1

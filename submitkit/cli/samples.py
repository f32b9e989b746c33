"""`samples`: oj's own `test` and its report, with no limits."""

import logging
import os
import sys
import tempfile
from argparse import Namespace

from onlinejudge_command.log_formatter import LogFormatter

from submitkit.cli.judging import Judging
from submitkit.core.results import Case, Verdict
from submitkit.errors import KitError
from submitkit.files import MB
from submitkit.languages.program import RunOptions
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.process import inside, kit
from submitkit.referee.oj import oj_test
from submitkit.referee.referee import open_referee
from submitkit.report.console import Console
from submitkit.translation import tr


def main(options: Namespace, out: Console) -> int:
    problem = Problem(find_solution(options.name))
    if not problem.style.has_answers:
        raise KitError(
            tr("{name} is interactive, which `oj test` cannot judge; use `test`", name=problem.name)
        )
    with open_referee(problem, options.python) as referee:

        def agrees(case: Case, answer: bytes) -> bool:
            return referee.compare(case, inside.as_on_the_judge(answer)).verdict is Verdict.AC

        judging = Judging("samples", referee, out)
        if not judging.builds():
            return judging.conclude()
        cases = {case.name.replace("/", "-"): case for case in problem.samples}
        job = referee.solution.job(RunOptions(is_bare=True))
        if job.stack_megabytes:
            kit.allow_stack(int(job.stack_megabytes * MB))
        log = logging.StreamHandler(sys.stdout)
        log.setFormatter(LogFormatter())
        logging.basicConfig(level=logging.INFO, handlers=[log])

        def enter_empty_folder() -> None:
            os.chdir(tempfile.mkdtemp(dir=job.cwd))

        home = os.getcwd()
        try:
            enter_empty_folder()
            return 0 if oj_test(cases, job.command, agrees, after_each=enter_empty_folder) else 1
        finally:
            os.chdir(home)

"""`draft`: a checker's generator, written from the samples."""

import os
from argparse import Namespace

from submitkit.draft.drafts import drafts
from submitkit.errors import KitError
from submitkit.files import create, shown
from submitkit.problem.problem import Problem
from submitkit.problem.templates import checker_template
from submitkit.problem.workspace import find_solution
from submitkit.report import steps
from submitkit.report.console import Console


def main(options: Namespace, out: Console) -> int:
    problem = Problem(find_solution(options.name))
    if os.path.lexists(problem.checker):
        raise KitError(f"{shown(problem.checker)} is there already; move it away to get a draft")
    if not problem.samples:
        raise KitError(
            f"{shown(problem.folder)}: no samples to draft from; add sample-1.in and .out"
        )
    source = next(drafts(problem), None)
    template = checker_template(["generate", "largest"], problem.style, problem.source)
    unfit = f"DRAFT = True  # Make this fit the statement, then delete this line.\n\n\n{template}\n"
    create(problem.checker, (source or unfit).encode())
    steps.drafted(out, problem, fits=source is not None)
    return 0 if source else 2

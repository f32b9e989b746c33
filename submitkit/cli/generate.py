"""`generate`: show what a checker makes."""

import os
import random
from argparse import Namespace
from collections.abc import Iterable
from itertools import count, islice
from pathlib import Path

from submitkit.core.results import Case
from submitkit.files import create
from submitkit.problem.problem import Problem
from submitkit.problem.workspace import find_solution
from submitkit.referee.checker import open_checker
from submitkit.referee.generators import spread
from submitkit.referee.large_inputs import LargestInputs
from submitkit.referee.trust import draft_refusal, require_legal_samples
from submitkit.report import starting
from submitkit.report.cases import remark
from submitkit.report.console import Console

DEFAULT_CASES = 3


def main(options: Namespace, out: Console) -> int:
    with open_checker(Problem(find_solution(options.name))) as checker:
        checker.require("largest" if options.largest else "generate")
        require_legal_samples(checker)
        if refusal := draft_refusal(checker):
            remark(out, refusal)
        cases: Iterable[Case]
        if options.largest:
            cases = (large.case for large in islice(LargestInputs(checker), options.cases))
        else:
            seed = random.randrange(1, 10**6) if options.seed is None else options.seed
            cases = spread(checker, options.cases or DEFAULT_CASES, seed)
        for case in cases:
            starting.generated(out, case, _save(Path(options.into), case) if options.into else None)
    return 0


def _save(folder: Path, case: Case) -> Path:
    """Write an input under its own name, or else under the first one like it that is free."""
    for number in count(1):
        path = folder / (f"{case.name}.in" if number == 1 else f"{case.name}-{number}.in")
        if not os.path.lexists(path):
            break
    create(path, case.input)
    return path

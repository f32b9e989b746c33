"""`bench`: time and peak memory on the checker's largest inputs."""

from argparse import Namespace

from submitkit.problem.problem import find_solution, read_problem
from submitkit.problem.verdict import Case
from submitkit.report import results
from submitkit.report.console import Console
from submitkit.run.referee import Referee, open_referee

TIGHT = 0.5  # of the time limit: the judge's machine may well be twice as slow


def main(options: Namespace, out: Console) -> int:
    with open_referee(read_problem(find_solution(options.name)), options.python) as referee:
        referee.checker.require("largest")
        results.heading(out, referee.problem, referee.python)
        return int(not bench(referee, out))


def bench(referee: Referee, out: Console) -> bool:
    problem, number, slowest = referee.problem, 0, 0.0
    for number, given in enumerate(referee.checker.largest(), 1):
        result = referee.run(Case(f"largest-{number}", given, None))
        results.case(out, problem, result)
        if not result.passed:
            results.conclusion(out, problem, False, f"on largest input {number}")
            return False
        slowest = max(slowest, result.run.seconds / problem.header.seconds)
    if slowest > TIGHT:
        out.warning(f"{slowest:.0%} of the time limit is used, and the judge may be slower")
    inputs = results.counted(number, "largest input")
    results.conclusion(out, problem, True, f"the limits on {inputs} (the answers are not checked)")
    return True

"""What a run would cost on the judge, where that is known to be more than here."""

from submitkit.core.results import Result, Run, Verdict
from submitkit.problem.problem import Problem
from submitkit.report.console import Console

NOTABLE = 0.05  # of the time limit
AT_WORST = 1.6  # the slowest that `input` has been seen to be, beside its usual cost
# Unlike a bare `readline`, this drops the newline as `input` does.
CURE = 'import sys; input = lambda: sys.stdin.readline().rstrip("\\n")'


def there(problem: Problem, run: Run) -> str:
    """It follows what the run has cost here."""
    if run.overhead.megabytes:
        return f" (about {run.megabytes + run.overhead.megabytes:.0f} MB on {problem.judge.name})"
    if run.overhead.seconds > NOTABLE * problem.seconds:
        return f" (about {run.judges_seconds:.1f} s on {problem.judge.name})"
    return ""


def explain(out: Console, problem: Problem, result: Result) -> None:
    """Why a limit is passed there, or may be. Each reason is given once in a report."""
    run, name, judges = result.run, problem.judge.name, problem.interpreter
    if result.verdict is Verdict.MLE and run.overhead.megabytes:
        idle = f"an idle PyPy takes {judges.idle_megabytes:g} MB on {name}"
        if out.is_new(idle):
            out.note(f"    {idle}, which is {run.overhead.megabytes:.0f} MB more than here")
    at_worst = run.seconds + AT_WORST * run.overhead.seconds
    is_to_blame = run.seconds <= problem.seconds or run.overhead.seconds > NOTABLE * problem.seconds
    if at_worst <= problem.seconds or not is_to_blame or not out.is_new(CURE):
        return
    calls = f"{run.overhead.input_calls:,} calls of input()"
    if run.judges_seconds > problem.seconds:
        cost = f"add about {run.overhead.seconds:.1f} s on {name}, where each is slow"
        out.line(f"      it takes {run.seconds:.1f} s here, and its {calls} {cost}")
    else:
        out.warning(f"its {calls} are slow on {name}, and may bring it to {at_worst:.1f} s there")
    out.line("      fix: start the solution with ", (CURE, "bold"))

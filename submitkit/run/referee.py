"""Everything needed to give verdicts on one problem, shared by samples, stress and bench."""

import contextlib
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from submitkit.files import MB
from submitkit.problem.case import ACCEPTED, Case, Judgement, Ruling, Run, Verdict
from submitkit.problem.problem import Problem
from submitkit.problem.rule import Rule
from submitkit.process.interpreters import choose_python
from submitkit.run.checker import Checker
from submitkit.run.program import Program
from submitkit.run.reference import Reference, choose_reference

LENIENT = Rule(Decimal("1e-4"))
ONLY_DECIMALS = "only decimals differ; if the problem allows that, add a `Tolerance:` line"


@dataclass(frozen=True)
class Referee:
    problem: Problem
    solution: Program
    checker: Checker
    reference: Reference

    def run(self, case: Case) -> Judgement:
        return self.judge(case, self.solution.run(case.input))

    def judge(self, case: Case, run: Run) -> Judgement:
        verdict, cause = run.failure or self.compare(case, run.answer)
        # A thread's crash leaves the exit status at 0; it matters unless the answer is right.
        unproven = verdict is not Verdict.AC or case.expected is None
        if unproven and not run.failure and "Exception in thread " in run.prints:
            verdict, cause = Verdict.RE, "a thread crashed"
        too_long = case.expected is not None and len(run.answer) > 2 * len(case.expected) + MB
        if too_long and verdict in (Verdict.WA, Verdict.TLE):
            verdict, cause = Verdict.OLE, "far more output than the answer has"
        return Judgement(case, run, verdict, cause)

    def compare(self, case: Case, answer: bytes) -> Ruling:
        if case.expected is None:
            return ACCEPTED
        [ruling] = self.reference.compare([(case.input, answer, case.expected)])
        is_plain = ruling == Ruling(Verdict.WA) and not self.problem.rule.tolerance
        if is_plain and self.problem.style.compare(answer, case.expected, LENIENT) == ACCEPTED:
            return Ruling(Verdict.WA, ONLY_DECIMALS)
        return ruling


@contextlib.contextmanager
def open_referee(
    problem: Problem, python: str | None, against: str | None = None
) -> Iterator[Referee]:
    with contextlib.ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="submitkit-")))
        solution = Program(problem, choose_python(python, problem.python), scratch)
        checker = stack.enter_context(contextlib.closing(Checker(problem, scratch)))
        checker.load()
        reference = stack.enter_context(contextlib.closing(choose_reference(checker, against)))
        yield Referee(problem, solution, checker, reference)

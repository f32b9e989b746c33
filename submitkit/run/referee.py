"""Everything needed to give verdicts on one problem, shared by samples, stress and bench."""

import contextlib
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from submitkit.files import MB
from submitkit.problem.problem import Problem
from submitkit.problem.verdict import Case, Result, Rule, Run, Verdict, tidy_lines
from submitkit.process.interpreters import Python, choose_python
from submitkit.run.checker import Checker
from submitkit.run.fresh import Fresh

ONLY_DECIMALS = "only decimals differ; if the problem allows that, add a `Tolerance:` line"
NOT_JSON = "the judge takes only numbers, strings, booleans and lists of them as a result"


@dataclass(frozen=True)
class Referee:
    problem: Problem
    python: Python
    fresh: Fresh
    checker: Checker

    def run(self, case: Case) -> Result:
        return self.judge(case, self.fresh.run(case.input))

    def judge(self, case: Case, run: Run) -> Result:
        if run.failure:
            verdict, cause = run.failure, run.cause
        elif self.problem.is_function and run.output.startswith(b"\n"):
            verdict, cause = Verdict.WA, NOT_JSON
        elif case.expected is None:
            verdict, cause = Verdict.AC, ""
        else:
            [(verdict, cause)] = self.compare([(case.input, run.output, case.expected)])
            if verdict is Verdict.WA and not (cause or self.problem.rule.tolerance):
                lenient = Rule(self.problem.is_function, Decimal("1e-4"))
                cause = ONLY_DECIMALS * (lenient.compare(run.output, case.expected) is Verdict.AC)
        # A thread's crash leaves the exit status at 0; it matters unless the answer is right.
        unproven = verdict is not Verdict.AC or case.expected is None
        if unproven and not run.failure and "Exception in thread " in run.errors:
            verdict, cause = Verdict.RE, "a thread crashed"
        too_long = case.expected is not None and len(run.output) > 2 * len(case.expected) + MB
        if too_long and verdict in (Verdict.WA, Verdict.TLE):
            verdict, cause = Verdict.OLE, "far more output than the answer has"
        return Result(case, run, verdict, cause)

    def compare(self, triples: Sequence[tuple[bytes, bytes, bytes]]) -> list[tuple[Verdict, str]]:
        """The verdict on each input, output and expected answer, and its cause."""
        if "accept" not in self.checker.functions:
            compare = self.problem.rule.compare
            return [(compare(output, expected), "") for _, output, expected in triples]
        tidy = [(given, self._tidy(ours), self._tidy(theirs)) for given, ours, theirs in triples]
        causes = self.checker.accept(tidy)
        return [(Verdict.WA if cause else Verdict.AC, cause) for cause in causes]

    def _tidy(self, answer: bytes) -> bytes:
        if self.problem.is_function:
            return answer.partition(b"\n")[0]
        return b"\n".join(tidy_lines(answer))


@contextlib.contextmanager
def open_referee(problem: Problem, python: str | None) -> Iterator[Referee]:
    chosen = choose_python(python, problem.python)
    with (
        tempfile.TemporaryDirectory(prefix="submitkit-") as scratch,
        contextlib.closing(Checker(problem, Path(scratch))) as checker,
    ):
        checker.load()
        yield Referee(problem, chosen, Fresh(problem, chosen, Path(scratch)), checker)

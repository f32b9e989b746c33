"""Everything needed to give verdicts on one problem, shared by samples, stress and bench."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from submitkit.core.notes import Reason, note
from submitkit.core.results import ACCEPTED, UNCONFIRMED, Case, Diagnosis, Result, Run, Verdict
from submitkit.errors import KitError
from submitkit.files import MB, scratch_folder, shown
from submitkit.languages.language import Role
from submitkit.languages.program import Program
from submitkit.problem.problem import Problem
from submitkit.referee.checker import Checker
from submitkit.referee.interactive import CheckerInteractor
from submitkit.referee.reference import Reference, reference_source
from submitkit.referee.trust import excuses, under_promise
from submitkit.translation import tr


@dataclass(frozen=True)
class Referee:
    problem: Problem
    solution: Program
    checker: Checker
    reference: Reference

    def run(self, case: Case, compares: bool = True) -> Result:
        return self.judge(case, self.solution.run(case.input), compares)

    def judge_sample(self, case: Case, run: Run) -> Result:
        """Judge a sample.

        A saved counterexample is only as good as the reference that it came from.
        """
        result = self.judge(case, run)
        if case.is_counterexample and result.verdict in (Verdict.WA, Verdict.PE, Verdict.OLE):
            self.reference.try_on([case])
        return result

    def judge(self, case: Case, run: Run, compares: bool = True) -> Result:
        diagnosis = run.failure or (self.compare(case, run.answer) if compares else ACCEPTED)
        if diagnosis.verdict is not Verdict.AC or case.expected is None:
            diagnosis = run.fault or diagnosis
        verdict, cause = self.solution.explain(diagnosis, case, run)
        too_long = case.expected is not None and len(run.answer) > 2 * len(case.expected) + MB
        if too_long and verdict in (Verdict.WA, Verdict.TLE):
            verdict, cause = Verdict.OLE, note(Reason.TOO_MUCH_OUTPUT)
        is_compared = compares and (case.expected is not None or "accept" in self.checker.functions)
        defect = self.solution.defect(case.input, run)
        is_confirmed = is_compared or run.dialogue
        if (
            defect
            and verdict is Verdict.AC
            and not (is_confirmed or excuses(self.checker, case, defect))
        ):
            verdict, cause = Verdict.UNKNOWN, UNCONFIRMED
        result = Result(case, run, verdict, cause, is_compared, defect)
        return under_promise(self.reference, result)

    def judge_any(self, case: Case, run: Run, may_ask: bool = True) -> Result:
        """Judge an input that may have no answer: by whatever can tell, or else by the limits."""
        if case.expected is not None:
            return self.judge_sample(case, run)
        limits = self.judge(case, run, compares=False)
        if not limits.awaits_answer:
            return limits
        if not (may_ask and self.reference.checks_answers):
            return replace(limits, cause=limits.cause or note(Reason.ANSWER_UNCHECKED))
        try:
            case = case._replace(expected=self.reference.answer(case.input))
            return self.judge(case, run)
        except KitError as error:  # The input may not be legal, or be too large for a brute force.
            why = str(error).splitlines()[0]
            return replace(limits, cause=limits.cause or note(Reason.ANSWER_UNAVAILABLE, why=why))

    def compare(self, case: Case, answer: bytes) -> Diagnosis:
        try:
            [diagnosis] = self.reference.compare([(case.input, answer, case.expected)])
        except KitError as error:
            where = (
                "\n" + tr("that input is {name}", name=shown(case.files[0])) if case.files else ""
            )
            raise KitError(f"{error}{where}") from None
        return diagnosis


@contextlib.contextmanager
def open_referee(
    problem: Problem, interpreter: str | None, against: str | None = None
) -> Iterator[Referee]:
    with contextlib.ExitStack() as stack:
        scratch = Path(stack.enter_context(scratch_folder()))
        checker = stack.enter_context(contextlib.closing(Checker(problem, scratch)))
        solution = problem.source.build(problem.task(Role.SOLUTION, scratch, interpreter))
        if not problem.style.has_answers:
            solution.interactor = CheckerInteractor(checker, solution.record)
        stack.callback(solution.close)
        if problem.checker.exists():
            solution.launcher.start()  # on another core, while the checker loads
        checker.load()
        reference = Reference(checker, reference_source(checker, against), interpreter)
        stack.callback(reference.close)
        yield Referee(problem, solution, checker, reference)

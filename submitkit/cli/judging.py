"""The way to a verdict, which `test`, `watch`, `stress`, `bench` and `copy` share."""

import sys

from submitkit.checks.commands import run_checks
from submitkit.checks.context import Budget, Context
from submitkit.checks.decide import Status, decide
from submitkit.checks.finding import Finding
from submitkit.referee.referee import Referee
from submitkit.report.console import Console
from submitkit.report.findings import Report
from submitkit.report.summary import Summary


class Judging:
    """One command's checks on one solution. Making it prints the heading of the report."""

    def __init__(
        self, command: str, referee: Referee, out: Console, errors: Console | None = None
    ) -> None:
        self._command, self._referee, self._out = command, referee, out
        self._report = Report(out, command, referee, errors or Console(sys.stderr))
        self.findings: list[Finding] = []

    def check(self, budget: Budget) -> None:
        context = Context(self._command, self._referee, budget, self._report, self.findings)
        try:
            run_checks(context, self._report)
        finally:
            self._out.end_progress()

    def builds(self) -> bool:
        """Do the one check of a command that runs the solution in a way of its own."""
        self.check(Budget())
        return not any(one.is_objection for one in self.findings)

    def conclude(self) -> Status:
        problem, decision = self._referee.problem, decide(self._command, self.findings)
        Summary(problem.name, problem, self.findings, decision).verdict(self._out)
        return decision.status

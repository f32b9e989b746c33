"""The report on a problem's checks: each finding as it comes. summary.py has the last line."""

from collections.abc import Sequence

from submitkit.checks.efficiency import MULTIPLE, SMALLER, Timing
from submitkit.checks.finding import Check, Finding, Outcome
from submitkit.checks.growing import Sizes
from submitkit.checks.slowest import Slowest
from submitkit.checks.small import Searched
from submitkit.core.notes import Activity, Advice, Reason
from submitkit.core.results import Defect, Result, Verdict
from submitkit.describe.cases import RANDOM
from submitkit.errors import CompileError
from submitkit.files import explain, shown
from submitkit.referee.large_inputs import LargeInput
from submitkit.referee.leaks import Leak
from submitkit.referee.parts import Part
from submitkit.referee.referee import Referee
from submitkit.referee.tester import TIMEOUT
from submitkit.report import cases, search
from submitkit.report.console import Console
from submitkit.report.excerpt import counted, head, lines_named
from submitkit.report.wording import ACTIVITIES, EFFICIENCY_LIMIT, SUBJECTS, cause_of

NOTABLE_MEMORY = 0.05  # of the limit: so much more than the slowest input takes gets a row


class Report:
    def __init__(self, out: Console, command: str, referee: Referee, errors: Console) -> None:
        self._out, self._command, self._referee, self._errors = out, command, referee, errors
        self._problem = referee.problem
        self._samples: Sequence[Result] = ()
        cases.heading(out, referee)

    def busy(self, activity: Activity, share: float | None = None, **facts: object) -> None:
        self._out.progress(ACTIVITIES[activity].format_map(facts), share)

    def stuck(self, given: bytes) -> None:
        seconds = self._problem.seconds
        words = f"it seems stuck on this input; the verdict takes up to {seconds:g} s more"
        if seconds > TIMEOUT and self._out.is_new(words):
            self._out.block(words, head(given, 5), indent=2)

    def show(self, finding: Finding) -> None:
        out, result, detail = self._out, finding.result, finding.detail
        if finding.error:
            self._error(finding, explain(finding.error))
        elif finding.note:
            cases.remark(out, self._problem, finding.note)
            if finding.note.reason is Reason.NEAR_TIME_LIMIT:
                cases.speed_advice(out, self._referee)
        elif isinstance(detail, CompileError):
            cases.compile_error(out, detail)
        elif isinstance(detail, Defect):
            cases.harmless_defect(
                out, self._referee, detail, self._referee.reference.checks_answers
            )
        elif isinstance(detail, Advice):
            self._advice(detail)
        elif isinstance(detail, Leak):
            self._leak(detail, finding)
        elif isinstance(detail, Searched):
            search.outcome(out, self._referee, detail, finding)
        elif isinstance(detail, Sizes):
            self._mid_sized(detail)
        elif isinstance(detail, Slowest):
            self._slowest(detail)
        elif isinstance(detail, Timing):
            self._efficiency(detail, finding)
        elif result and finding.check is Check.SAVED_FAILURES:
            self._still_fails(result, finding)
        elif result and finding.check is Check.GROWING_INPUTS:
            self._large(result, finding)
        elif result:
            cases.sample(out, self._referee, result, detail if isinstance(detail, Part) else None)
            if finding.check is Check.SAMPLES:
                self._samples = (*self._samples, result)

    def end(self, check: Check) -> None:
        self._out.end_progress()
        if check is Check.SAMPLES:
            self._after_samples()

    def _after_samples(self) -> None:
        out, checker = self._out, self._referee.checker
        failed = [one for one in self._samples if not one.passed]
        if any(one.verdict is Verdict.TLE and not one.case.is_counterexample for one in failed):
            cases.speed_advice(out, self._referee)
        if failed and all(one.case.is_counterexample for one in failed):
            cases.may_not_notice(out, checker, failed[0].verdict)
        if self._command == "watch" and self._samples and checker.has_trusted_inputs and not failed:
            out.line(f"  passed {counted(len(self._samples), 'sample')}; stress follows")

    def _error(self, finding: Finding, message: str) -> None:
        first_line = message.partition("\n")[0]
        if finding.outcome is Outcome.SKIPPED:
            self._out.warning(f"{SUBJECTS[finding.check]} could not be tried: {first_line}")
        elif self._out.is_new(first_line):  # A full disk stops several checks.
            self._out.end_progress()
            self._errors.error(message)

    def _advice(self, advice: Advice) -> None:
        out = self._out
        if not advice.lines:
            cases.advice(out, advice)
        elif out.has_room():
            label = "  would fail on the judge: ", "bold red"
            if advice.is_warning:
                label = "  warning: ", "yellow"
            place = f"{self._problem.source.name}, {lines_named(advice.lines, 8)}"
            out.line(label, f"{place}: {advice.what:.200}")
            out.line((f"      fix: {advice.fix}", "dim"))

    def _still_fails(self, result: Result, finding: Finding) -> None:
        """Show a stored failure. Only `copy` dwells on one whose input may not be legal."""
        out, referee, path = self._out, self._referee, finding.kept
        is_in_full = finding.is_trusted or self._command == "copy"
        assert path
        if is_in_full:
            cases.case(out, referee, result)
        out.warning(
            f"{shown(path)} still fails ({cases.named(result)}); if the problem does not allow"
            " that input, delete the file"
        )
        cases.kept(out, self._problem, path, profile=result.verdict is Verdict.TLE)
        if finding.is_trusted:
            cases.may_not_notice(out, referee.checker, result.verdict)
        elif is_in_full:
            cases.doubt(out, referee, referee.checker, result)

    def _leak(self, leak: Leak, finding: Finding) -> None:
        assert finding.result
        out, referee = self._out, self._referee
        out.line(("  ?   ", "bold yellow"), (cause_of(finding.result.cause), "yellow"))
        for number, (given, answer) in enumerate(zip(leak.test_cases, leak.alone), 1):
            out.block(f"test case {number}", head(given.encode(), cases.INPUT_LINES))
            out.block("alone, it gets", head(answer, cases.INPUT_LINES), "green")
        out.block("in one input, they get", head(leak.run.answer, cases.INPUT_LINES), "red")
        out.note("the samples' test cases stand alone, so see that each one starts afresh")
        if finding.kept:
            cases.kept(out, self._problem, finding.kept)
        cases.doubt(out, referee, referee.checker, finding.result)

    def _mid_sized(self, sizes: Sizes) -> None:
        span = f"sizes {sizes.least:,} to" if sizes.least < sizes.most else "size"
        words = f"{counted(sizes.cases, 'worst case')} of {span} {sizes.most:,}"
        self._out.line(("  AC  ", "bold green"), f"{'mid-sized':<11}", words)

    def _large(self, result: Result, finding: Finding) -> None:
        out, referee = self._out, self._referee
        if not finding.is_objection:
            if self._command == "bench":
                cases.row(out, referee, result)
            else:
                cases.defect_in_a_pass(out, referee, result)
            return
        cases.case(out, referee, result)
        if result.run.is_near_miss:
            cases.speed_advice(out, referee)
        if finding.kept:
            cases.kept(
                out,
                self._problem,
                finding.kept,
                profile=not (result.is_wrong_answer or result.defect),
            )
        if result.is_wrong_answer:
            cases.beyond_small(out, referee)
        cases.doubt(out, referee, referee.checker, result)
        mix = finding.detail.mix if isinstance(finding.detail, LargeInput) else None
        if mix and mix.title != RANDOM and finding.is_fault and result.run.is_over_a_limit:
            cases.may_lack(out, referee.checker, result.verdict)

    def _slowest(self, found: Slowest) -> None:
        out, referee = self._out, self._referee
        cases.row(out, referee, found.slowest, name="slowest")
        most, slowests = found.heaviest.run.megabytes, found.slowest.run.megabytes
        if most > slowests + NOTABLE_MEMORY * referee.problem.megabytes:
            cases.row(out, referee, found.heaviest, name="most memory")
        if found.trials > 1 or not found.is_whole:
            more = "more --seconds" if self._command == "bench" else "`bench`"
            words = f"a search compared {counted(found.trials, 'kind')} of input"
            out.note(words if found.is_whole else f"{words}; {more} would try others")

    def _efficiency(self, timing: Timing, finding: Finding) -> None:
        assert finding.result
        out = self._out
        label = ("  ?   ", "bold yellow") if finding.is_objection else ("  ran ", "bold green")
        ours, theirs = (f"{1000 * one:,.1f} ms" for one in (timing.seconds, timing.answers_seconds))
        times = f"{ours} {cases.where(finding.result.case)}; the catalogue's answer takes {theirs}"
        out.line(label, f"{'efficiency':<11}", times)
        if not finding.is_objection:
            return
        reason = f"over {MULTIPLE} times the answer's time"
        if timing.falls_behind:
            reason = "a method that falls further behind as the input grows"
            growth = timing.seconds / timing.answers_seconds / timing.smaller_multiple
            out.warning(
                f"from an input of 1/{SMALLER} the size, your time grows {growth:.1f} times as"
                " much as the answer's"
            )
        out.warning(
            f"this lesson has an efficiency test, and {reason} is likely to fail it;"
            f" {EFFICIENCY_LIMIT}"
        )
        if finding.kept:
            cases.kept(out, self._problem, finding.kept, profile=True)
        cases.may_not_notice(out, self._referee.checker, Verdict.TLE)

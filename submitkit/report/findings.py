"""The report on a problem's checks: each finding as it comes. summary.py has the end."""

import io
from collections.abc import Sequence

from submitkit.checks.efficiency import SMALLER, Timing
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
from submitkit.referee.referee import Referee
from submitkit.referee.tester import TIMEOUT
from submitkit.report import cases, counterexample, doubts, search
from submitkit.report.console import Console
from submitkit.report.excerpt import lines_named, whole_if_small
from submitkit.report.wording import ACTIVITIES, SUBJECTS, cause_of
from submitkit.translation import tr, tr_count

NOTABLE_MEMORY = 0.05  # of the limit: so much more than the slowest input takes gets a line


class Report:
    def __init__(self, out: Console, command: str, referee: Referee, errors: Console) -> None:
        self._out, self._command, self._referee, self._errors = out, command, referee, errors
        self._problem = referee.problem
        self._samples: Sequence[Result] = ()
        self._has_all_rows = out.is_verbose or command == "bench"
        self._has_passing_rows = out.is_verbose or command != "copy"
        cases.heading(out, referee)

    def busy(self, activity: Activity, share: float | None = None, **facts: object) -> None:
        self._out.progress(tr(ACTIVITIES[activity], **facts), share)

    def stuck(self, given: bytes) -> None:
        words = tr(
            "it seems stuck on this input; the verdict takes up to {seconds:g} s more",
            seconds=self._problem.seconds,
        )
        if self._problem.seconds > TIMEOUT and self._out.is_new(words):
            self._out.line(f"  {words}")
            counterexample.given(self._out, self._problem, given)

    def found(self, failure: Result) -> None:
        """Show a failure while it shrinks. What a pipe has been given cannot be taken back."""
        words = tr("an input fails; looking for a smaller one")
        if self._out.has_bar:
            preview = Console(io.StringIO())
            cases.case(preview, self._referee, failure, name=tr("found"))
            self._out.preview(preview.report.splitlines(), tr(ACTIVITIES[Activity.SHRINKING]))
        elif failure.failed and failure.case.is_trusted and self._out.is_new(words):
            self._out.note(words)

    def show(self, finding: Finding) -> None:
        out, result, detail = self._out, finding.result, finding.detail
        if finding.error:
            self._error(finding, explain(finding.error))
        elif finding.note:
            cases.remark(out, finding.note)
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
            search.outcome(out, self._referee, detail, finding, self._command)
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
            self._case(result, finding, self._has_passing_rows)
            if finding.check is Check.SAMPLES:
                self._samples = (*self._samples, result)

    def _case(self, result: Result, finding: Finding, has_row: bool) -> None:
        if has_row or finding.is_objection:
            cases.case(self._out, self._referee, result, part=finding.part)
        else:
            cases.warnings(self._out, self._referee, result)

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
            doubts.may_not_notice(out, checker, failed[0].verdict)
        if self._command == "watch" and self._samples and checker.has_trusted_inputs and not failed:
            words = tr_count(
                "passed {count:,} sample; generated inputs follow",
                "passed {count:,} samples; generated inputs follow",
                len(self._samples),
            )
            out.line(f"  {words}")

    def _error(self, finding: Finding, message: str) -> None:
        first_line = message.partition("\n")[0]
        if finding.outcome is Outcome.SKIPPED:
            what = tr(SUBJECTS[finding.check])
            self._out.warning(tr("{what} could not be tried: {why}", what=what, why=first_line))
        elif self._out.is_new(first_line):  # A full disk stops several checks.
            self._out.end_progress()
            self._errors.error(message)

    def _advice(self, advice: Advice) -> None:
        out = self._out
        if not advice.lines:
            cases.advice(out, advice)
        elif out.has_room():
            label = f"  {tr('would fail on the judge')}: ", "bold red"
            if advice.is_warning:
                label = f"  {tr('warning')}: ", "yellow"
            place = f"{self._problem.source.name}, {lines_named(advice.lines, 8)}"
            out.line(label, f"{place}: {advice.what:.200}")
            cases.fix(out, advice.fix)

    def _still_fails(self, result: Result, finding: Finding) -> None:
        """Show a stored failure. Only `copy` dwells on one whose input may not be legal."""
        out, referee, path = self._out, self._referee, finding.kept
        is_in_full = finding.is_trusted or self._command == "copy"
        assert path
        if is_in_full:
            cases.case(out, referee, result)
        words = tr(
            "{file} still fails ({verdict}); if the problem does not allow that input, delete the"
            " file",
            file=shown(path),
            verdict=cases.named(result),
        )
        out.warning(words)
        cases.to_run(out, self._problem, path, is_slow=result.verdict is Verdict.TLE)
        if finding.is_trusted:
            doubts.may_not_notice(out, referee.checker, result.verdict)
        elif is_in_full:
            doubts.about_input(out, referee, referee.checker, result)

    def _leak(self, leak: Leak, finding: Finding) -> None:
        assert finding.result
        out, referee = self._out, self._referee
        out.line(("  ?   ", "bold yellow"), (cause_of(finding.result.cause), "yellow"))
        for number, (given, answer) in enumerate(zip(leak.test_cases, leak.alone), 1):
            out.block(tr("test case {number}", number=number), whole_if_small(given.encode()))
            out.block(tr("alone, it gets"), whole_if_small(answer), "green")
        out.block(tr("in one input, they get"), whole_if_small(leak.run.answer), "red")
        cases.fix(out, tr("reset every variable at the start of each test case"))
        if finding.kept:
            cases.kept(out, self._problem, finding.kept)
        doubts.about_input(out, referee, referee.checker, finding.result)

    def _mid_sized(self, sizes: Sizes) -> None:
        if self._has_all_rows:
            words = tr_count(
                "{count:,} input of size {least:,} to {most:,}",
                "{count:,} inputs of sizes {least:,} to {most:,}",
                sizes.cases,
                least=sizes.least,
                most=sizes.most,
            )
            cases.labelled(self._out, "AC", "green", tr("mid-sized"), words)

    def _large(self, result: Result, finding: Finding) -> None:
        out, referee = self._out, self._referee
        self._case(result, finding, self._has_all_rows)
        if not finding.is_objection:
            return
        if result.run.is_near_miss:
            cases.speed_advice(out, referee)
        if finding.kept:
            cases.kept(out, self._problem, finding.kept, is_slow=result.verdict is Verdict.TLE)
        if result.is_wrong_answer:
            doubts.beyond_small(out, referee)
        doubts.about_input(out, referee, referee.checker, result)
        mix = finding.detail.mix if isinstance(finding.detail, LargeInput) else None
        if mix and mix.title != RANDOM and finding.is_fault and result.run.is_over_a_limit:
            doubts.may_lack(out, referee.checker, result.verdict)

    def _slowest(self, found: Slowest) -> None:
        out, problem = self._out, self._problem
        self._costliest(tr("slowest input"), found.slowest)
        most, slowests = found.heaviest.run.megabytes, found.slowest.run.megabytes
        if most > slowests + NOTABLE_MEMORY * problem.megabytes:
            self._costliest(tr("most memory"), found.heaviest)
        if self._has_all_rows and found.trials > 1:
            out.note(tr("a search compared {count:,} kinds of input", count=found.trials))
        if self._command == "bench" and not found.is_whole:
            out.note(tr("with more --seconds, it would try others"))

    def _costliest(self, label: str, result: Result) -> None:
        title = result.case.title or result.case.name
        self._out.line(
            f"  {label}: {cases.costs(self._problem, result.run)}", (f" ({title})", "dim")
        )

    def _efficiency(self, timing: Timing, finding: Finding) -> None:
        assert finding.result
        out, case = self._out, finding.result.case
        if not (finding.is_objection or self._has_all_rows):
            return
        times = tr(
            "yours takes {ours:,.1f} ms, and the kit's own answer {theirs:,.1f} ms",
            ours=1000 * timing.seconds,
            theirs=1000 * timing.answers_seconds,
        )
        label, colour = ("?", "yellow") if finding.is_objection else (tr("ran"), "green")
        cases.labelled(out, label, colour, tr("efficiency"), times, f"({case.title or case.name})")
        if not finding.is_objection:
            return
        out.warning(tr("this lesson has an efficiency test, which yours is likely to fail"))
        if timing.falls_behind:
            words = tr(
                "when the input grows {times}-fold, your time grows {growth:.1f} times as much as"
                " that answer's, so look for a method of lower complexity",
                times=SMALLER,
                growth=timing.seconds / timing.answers_seconds / timing.smaller_multiple,
            )
            out.note(words)
        out.note(tr("the judge does not publish that test's limit, so this is an estimate"))
        if finding.kept:
            cases.kept(out, self._problem, finding.kept, is_slow=True)
        doubts.may_not_notice(out, self._referee.checker, Verdict.TLE)

"""The last line of a report, which must tell the truth to someone who reads nothing else."""

from collections import Counter
from collections.abc import Iterator, Sequence

from submitkit.checks.decide import Decision, Status
from submitkit.checks.finding import Check, Finding, Outcome
from submitkit.checks.growing import Sizes
from submitkit.checks.small import Searched
from submitkit.core.notes import Advice
from submitkit.core.results import UNCONFIRMED, Defect, Result
from submitkit.files import file_of, shown
from submitkit.problem.problem import Problem
from submitkit.report import cases, gaps
from submitkit.report.console import Console
from submitkit.report.excerpt import joined, lines_named, listed
from submitkit.report.wording import SUBJECTS
from submitkit.translation import tr, tr_count

COLOURS = {
    Status.PASSED: "bold green",
    Status.AT_FAULT: "bold red",
    Status.CANNOT_TELL: "bold yellow",
}


class Summary:
    def __init__(
        self, name: str, problem: Problem | None, findings: Sequence[Finding], decision: Decision
    ) -> None:
        """There is no problem if its files could not be read."""
        self._name, self._problem, self._findings = name, problem, findings
        self._status = decision.status
        self._failures = [one for one in decision.grounds if not one.error]
        self._errors = [one for one in decision.grounds if one.error]

    def verdict(self, out: Console) -> None:
        """End the report of `test`, `stress` or `bench`. An error has ended it already."""
        if self._status is Status.PASSED:
            earlier = joined([one.kept.name for one in self._failures if one.kept])
            still = earlier and tr("it still fails {files}", files=earlier)
            self._line(out, self._status, self._passed(), still, self._unchecked(out))
        elif not self._errors:
            words = self._objection(self._failures[-1])
            if self._status is Status.CANNOT_TELL:
                words = tr("cannot be judged: {objection}", objection=words)
            self._line(out, self._status, words)

    def held_back(self, out: Console) -> None:
        objection = self._first_objection()
        if self._status is Status.AT_FAULT:
            words = tr("not copied: {objection}", objection=objection)
            self._line(out, self._status, words, tr("fix that, or use --force"))
        else:
            words = tr("not copied, as the kit cannot tell: {objection}", objection=objection)
            force = tr("to copy it anyway, use --force")
            self._line(out, self._status, words, self._what_to_check(), force)

    def copied(self, out: Console, is_on_clipboard: bool) -> None:
        words = tr("copied to the clipboard")
        if not is_on_clipboard:
            words = tr("copied to standard output, as there is no clipboard")
        if self._status is not Status.PASSED:
            forced = tr("--force overruled this: {objection}", objection=self._first_objection())
            self._line(out, Status.CANNOT_TELL, words, forced)
        elif self._failures:
            self._unchecked(out)
            doubt = tr("but take care: {objection}", objection=self._first_objection())
            self._line(out, Status.CANNOT_TELL, words, doubt, self._what_to_check())
        else:
            self._line(out, Status.PASSED, words, self._passed(), self._unchecked(out))

    def _line(self, out: Console, status: Status, *sentences: str) -> None:
        out.line(f"{self._name}: ", ("; ".join(filter(None, sentences)), COLOURS[status]))

    def _unchecked(self, out: Console) -> str:
        """List what went unchecked, and return the words for that in the last line."""
        assert self._problem
        has_gaps = gaps.unchecked(out, self._problem, self._findings)
        return tr("the rest went unchecked") if has_gaps else ""

    def _first_objection(self) -> str:
        if not self._failures:
            subjects = dict.fromkeys(tr(SUBJECTS[one.check]) for one in self._errors)
            return tr("{what} could not be checked", what=joined([*subjects]))
        return self._objection(self._failures[0])

    def _objection(self, failure: Finding) -> str:
        """Say what stands against the solution."""
        result = failure.result
        if isinstance(failure.detail, Advice):
            lines = lines_named(failure.detail.lines, 8)
            return tr("failed the check of its source, at {lines}", lines=lines)
        if result is None:
            return tr("failed to compile")
        if failure.check is Check.SAMPLES:
            return self._failed_samples(failure.outcome) + _defect_of(result)
        if failure.check is Check.EFFICIENCY:
            return tr("it may be too slow for the efficiency test")
        if failure.check is Check.HASH_SEEDS and result.failed:
            return tr("failed on {input} under another hash seed", input=result.case.name)
        where = result.case.name or tr("a generated input")
        if not failure.is_trusted:
            where = tr("a guessed input")
        if result.cause == UNCONFIRMED:
            return tr("it has undefined behaviour on {input}", input=where) + _defect_of(result)
        if not result.failed:
            return tr("no verdict on {input} ({why})", input=where, why=cases.named(result))
        words = tr("failed on {input} ({verdict})", input=where, verdict=cases.named(result))
        return words + _defect_of(result)

    def _what_to_check(self) -> str:
        if not self._failures:
            file = file_of(self._errors[0].error)
            return tr("check {file}", file=file) if file else tr("see the error above")
        failure = self._failures[0]
        if not failure.is_trusted:
            name = shown(failure.kept) if failure.kept else tr("that input")
            return tr("check whether the problem allows {input}", input=name)
        if failure.check is Check.LEAKS:
            return tr("reset what it leaves behind")
        if failure.check is Check.EFFICIENCY:
            return tr("make it faster")
        if failure.result and failure.result.cause == UNCONFIRMED:
            return tr("fix that")
        return ""

    def _failed_samples(self, outcome: Outcome) -> str:
        samples = [one for one in self._findings if one.check is Check.SAMPLES]
        verdicts = [one.result.verdict for one in samples if one.result and one.outcome is outcome]
        if outcome is not Outcome.FAILED:
            return tr_count(
                "no verdict on {unsure} of {count:,} sample",
                "no verdict on {unsure} of {count:,} samples",
                len(samples),
                unsure=len(verdicts),
            )
        return tr_count(
            "failed {failed} of {count:,} sample ({verdicts})",
            "failed {failed} of {count:,} samples ({verdicts})",
            len(samples),
            failed=len(verdicts),
            verdicts=", ".join(f"{n} {verdict.name}" for verdict, n in Counter(verdicts).items()),
        )

    def _passed(self) -> str:
        passed = [one for one in self._findings if one.outcome is Outcome.PASSED]
        checks = joined([*self._checks(passed)])
        words = tr("passed {checks}", checks=checks) if checks else tr("no input could be run")
        details = (one.result.defect if one.result else one.detail for one in passed)
        for defect in (one for one in details if isinstance(one, Defect)):
            but = tr("but it has undefined behaviour ({defect})", defect=cases.defect_at(defect))
            return f"{words}; {but}"
        return words

    def _checks(self, passed: Sequence[Finding]) -> Iterator[str]:
        """Yield what has passed. With no answer to compare, an input has passed only the limits."""
        if samples := sum(one.check is Check.SAMPLES for one in passed):
            yield tr_count("{count:,} sample", "{count:,} samples", samples)
        counts, is_guessed = Counter[bool](), False  # by whether the answer was compared
        for one in passed:
            if isinstance(one.detail, Searched):
                counts[one.detail.is_compared] += sum(x.summary.tried for x in one.detail.stages)
                is_guessed = one.detail.stages[0].generator.is_draft
            elif isinstance(one.detail, Sizes):
                counts[True] += one.detail.cases
        if counts[True] and is_guessed:
            yield tr_count("{count:,} guessed input", "{count:,} guessed inputs", counts[True])
        elif counts[True]:
            yield tr_count("{count:,} generated input", "{count:,} generated inputs", counts[True])
        largest = [one.result for one in passed if one.result and one.check is Check.GROWING_INPUTS]
        if compared := sum(bool(one.is_compared or one.run.dialogue) for one in largest):
            yield tr_count("{count:,} largest input", "{count:,} largest inputs", compared)
        if any(one.check is Check.EFFICIENCY for one in passed):
            yield tr("a comparison of speed")
        ran = []
        if counts[False]:
            ran.append(tr_count("{count:,} small input", "{count:,} small inputs", counts[False]))
        if rest := len(largest) - compared:
            ran.append(tr_count("{count:,} largest input", "{count:,} largest inputs", rest))
        # With no known limit, only the kit's default has bounded the runs.
        if ran and self._problem and self._problem.time_limit:
            yield tr("the limits on {inputs}", inputs=joined(ran))
        elif ran:
            yield tr("a check for crashes on {inputs}", inputs=joined(ran))


def _defect_of(failure: Result) -> str:
    return f": {cases.defect_at(failure.defect)}" if failure.defect else ""


def tally(out: Console, statuses: dict[str, Status]) -> None:
    """End the report on several problems, given the status of each."""
    passed = sum(status is Status.PASSED for status in statuses.values())
    line = tr("{passed} of {count:,} problems passed", passed=passed, count=len(statuses))
    for label, wanted in (tr("failed"), Status.AT_FAULT), (tr("not tested"), Status.CANNOT_TELL):
        if names := [name for name, status in statuses.items() if status is wanted]:
            line += f"; {label}: {listed(names, 12)}"
    out.line((line, "bold green" if passed == len(statuses) else "bold red"))

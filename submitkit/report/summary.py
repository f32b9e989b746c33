"""The last line of a report, which must tell the truth to someone who reads nothing else."""

from collections import Counter
from collections.abc import Sequence

from submitkit.checks.decide import Decision, Status
from submitkit.checks.finding import Check, Finding, Outcome
from submitkit.checks.growing import Sizes
from submitkit.checks.small import Searched
from submitkit.core.notes import Advice
from submitkit.core.results import UNCONFIRMED, Defect
from submitkit.files import file_of, shown
from submitkit.report import cases
from submitkit.report.console import Console
from submitkit.report.excerpt import counted, joined, lines_named, listed
from submitkit.report.wording import REMARKS, SUBJECTS

OUTCOMES = {
    Status.PASSED: ("passed", "bold green"),
    Status.AT_FAULT: ("failed", "bold red"),
    Status.CANNOT_TELL: ("cannot be judged", "bold yellow"),
}


class Summary:
    def __init__(
        self, name: str, findings: Sequence[Finding], decision: Decision, time_limit: float | None
    ) -> None:
        self._name, self._findings, self._time_limit = name, findings, time_limit
        self._status = decision.status
        self._failures = [one for one in decision.grounds if not one.error]
        self._errors = [one for one in decision.grounds if one.error]

    def verdict(self, out: Console) -> None:
        """End the report of `test`, `stress` or `bench`. An error has ended it already."""
        if self._status is Status.PASSED:
            earlier = joined([one.kept.name for one in self._failures if one.kept])
            words = self._passed() + (earlier and f", but not {earlier}") + self._unchecked()
        elif self._errors:
            return
        else:
            words = self._where(self._failures[-1]) + _defect_of(self._failures[-1])
        out.line(f"{self._name}: ", OUTCOMES[self._status], f" {words}")

    def held_back(self, out: Console) -> None:
        what, advice = self._objection()
        words = f"{what}, so the kit cannot tell; {advice}"
        if self._status is Status.AT_FAULT:
            words = f"{what}; mend that"
        out.line(f"{self._name}: ", ("not copied", "bold red"), f": {words}, or use --force")

    def copied(self, out: Console, is_on_clipboard: bool) -> None:
        place = "to standard output, as there is no clipboard"
        if is_on_clipboard:
            place = "to the clipboard"
        if self._status is not Status.PASSED:
            verb, words = ("copied by force", "bold yellow"), f"{place}; {self._objection()[0]}"
        elif self._failures:
            verb, words = ("copied, but", "bold yellow"), "; ".join(self._objection())
            words += self._unchecked() + ("" if is_on_clipboard else f". It went {place}")
        else:
            verb, words = ("copied", "bold green"), f"{place}; it passed {self._passed()}"
            words += self._unchecked()
        out.line(f"{self._name}: ", verb, f" {words}")

    def _objection(self) -> tuple[str, str]:
        """Say what stands against the solution, and what to check about that."""
        if not self._failures:
            subjects = dict.fromkeys(SUBJECTS[one.check] for one in self._errors)
            file = file_of(self._errors[0].error) or "the error above"
            return f"{joined([*subjects])} could not be checked", f"check {file}"
        failure = self._failures[0]
        if failure.result and not failure.is_trusted:
            name = shown(failure.kept) if failure.kept else "that input"
            what = f"it fails on a draft's input ({cases.named(failure.result)})"
            return what, f"check whether the problem allows {name}"
        if failure.result and failure.result.cause == UNCONFIRMED:
            what = f"it has undefined behaviour {self._where(failure)}{_defect_of(failure)}"
            return what, "mend that"
        if failure.check is Check.LEAKS:
            return "one test case changes the answer to another", "reset what it leaves behind"
        if failure.result and failure.outcome is Outcome.UNSURE:
            advice = f"check why ({cases.named(failure.result)})"
            if failure.check is Check.EFFICIENCY:
                advice = "make it faster"
            return f"it got no verdict {self._where(failure)}", advice
        return f"it failed {self._where(failure)}{_defect_of(failure)}", ""

    def _where(self, failure: Finding) -> str:
        """Return the words that go on from "failed", as in "on largest-2"."""
        if failure.check is Check.BUILD:
            return "to compile"
        if isinstance(failure.detail, Advice):
            return f"the check of its source, at {lines_named(failure.detail.lines, 8)}"
        if isinstance(failure.detail, Searched):
            return f"on a {_noun(failure.detail)}"
        if failure.check is Check.SAMPLES:
            return self._failed_samples(failure.outcome)
        if failure.check is Check.LEAKS:
            return "as one test case changes the answer to another"
        if failure.check is Check.HASH_SEEDS:
            return "under another hash seed"
        if failure.check is Check.EFFICIENCY:
            return "for the efficiency test"
        assert failure.result
        return cases.where(failure.result.case)

    def _failed_samples(self, outcome: Outcome) -> str:
        samples = [one for one in self._findings if one.check is Check.SAMPLES]
        verdicts = [one.result.verdict for one in samples if one.result and one.outcome is outcome]
        words = f"{len(verdicts)} of {counted(len(samples), 'sample')}"
        kinds = ", ".join(f"{count} {verdict.name}" for verdict, count in Counter(verdicts).items())
        return f"{words} ({kinds})" if outcome is Outcome.FAILED else f"on {words}"

    def _passed(self) -> str:
        passed = [one for one in self._findings if one.outcome is Outcome.PASSED]
        checked, ran = list[str](), list[str]()  # The second have their answers unchecked.
        if samples := sum(one.check is Check.SAMPLES for one in passed):
            checked.append(counted(samples, "sample"))
        for detail in (one.detail for one in passed):
            if isinstance(detail, Searched):
                tried = sum(stage.summary.tried for stage in detail.stages)
                (checked if detail.is_compared else ran).append(counted(tried, _noun(detail)))
            elif isinstance(detail, Sizes):
                checked.append(counted(detail.cases, "mid-sized worst case"))
        largest = [one.result for one in passed if one.result and one.check is Check.GROWING_INPUTS]
        if compared := sum(bool(one.is_compared or one.run.dialogue) for one in largest):
            checked.append(counted(compared, "largest input"))
        if rest := len(largest) - compared:
            ran.append(f"{rest:,} more" if compared else counted(rest, "largest input"))
        if any(one.check is Check.EFFICIENCY for one in passed):
            checked.append("a comparison of speed")
        if ran:
            # With no known limit, only the kit's default has bounded the runs.
            what = "the limits" if self._time_limit else "a check for crashes"
            checked.append(f"{what} on {joined(ran)} (answers unchecked)")
        return joined(checked) + _despite(passed)

    def _unchecked(self) -> str:
        gaps = [
            gap for one in self._findings if one.outcome is Outcome.SKIPPED and (gap := _gap(one))
        ]
        return f"; {joined(gaps)} went unchecked" if gaps else ""


def _defect_of(failure: Finding) -> str:
    defect = failure.result and failure.result.defect
    return f": {defect.cause}{cases.at_line(defect)}" if defect else ""


def _despite(passed: Sequence[Finding]) -> str:
    details = (one.result.defect if one.result else one.detail for one in passed)
    defects = [one for one in details if isinstance(one, Defect)]
    return f", but has undefined behaviour{cases.at_line(defects[0])}" if defects else ""


def _gap(skipped: Finding) -> str:
    if skipped.error:
        return SUBJECTS[skipped.check]
    if isinstance(skipped.detail, Advice):
        return skipped.detail.unchecked
    return REMARKS[skipped.note.reason].unchecked if skipped.note else ""


def _noun(searched: Searched) -> str:
    return "drafted input" if searched.stages[0].generator.is_draft else "generated input"


def tally(out: Console, statuses: dict[str, Status]) -> None:
    """End the report on several problems, given the status of each."""
    passed = sum(status is Status.PASSED for status in statuses.values())
    line = f"{passed} of {counted(len(statuses), 'problem')} passed"
    for label, wanted in ("failed", Status.AT_FAULT), ("not tested", Status.CANNOT_TELL):
        if names := [name for name, status in statuses.items() if status is wanted]:
            line += f"; {label}: {listed(names, 12)}"
    out.line((line, "bold green" if passed == len(statuses) else "bold red"))

"""The table that turns findings into an exit status."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from submitkit.checks.commands import COMMANDS
from submitkit.checks.decide import decide
from submitkit.checks.finding import Check, Finding, Outcome, outcome_of, skipped
from submitkit.core.notes import Activity, Reason
from submitkit.core.results import Case, Result, Verdict
from submitkit.errors import Contradiction, KitError
from submitkit.report.wording import ACTIVITIES, CAUSES, REMARKS, SUBJECTS

NEW, SAVED = Check.SMALL_INPUTS, Check.SAVED_FAILURES
AC, WA, TLE, UNKNOWN = Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.UNKNOWN
TRUSTED, DRAFTED = True, False
OTHERS = [*(command for command in COMMANDS if command != "copy"), "run"]


def judged(check, verdict, is_trusted, is_over_a_limit=False):
    run = SimpleNamespace(is_over_a_limit=is_over_a_limit or verdict is TLE)
    result = Result(Case("", b"", None, is_trusted=is_trusted), run, verdict)
    return Finding(check, outcome_of(result), result)


def stopped(check, kind=KitError, outcome=Outcome.UNSURE):
    return Finding(check, outcome, error=kind())


FAULT, FAILED_SAMPLE = judged(NEW, WA, TRUSTED), judged(Check.SAMPLES, WA, TRUSTED)
TABLE = {  # Each row has the findings, the status of `copy`, and that of the other commands.
    "a pass": ([judged(NEW, AC, TRUSTED)], 0, 0),
    "a pass on a draft's input": ([judged(NEW, AC, DRAFTED)], 0, 0),
    "a skipped check": ([skipped(NEW, Reason.NO_GENERATOR)], 0, 0),
    "an excused error": ([stopped(NEW, outcome=Outcome.SKIPPED)], 0, 0),
    "a failure": ([FAULT], 1, 1),
    "a saved failure": ([judged(SAVED, WA, TRUSTED)], 1, 1),
    "a fault in the source": ([Finding(Check.LINT, Outcome.FAILED)], 1, 1),
    "no verdict": ([judged(NEW, UNKNOWN, TRUSTED)], 2, 2),
    "no verdict on a saved input": ([judged(SAVED, UNKNOWN, TRUSTED)], 2, 0),
    "an error": ([stopped(NEW)], 2, 2),
    "an error over a saved input": ([stopped(SAVED)], 2, 2),
    "a draft's wrong answer": ([judged(NEW, WA, DRAFTED)], 0, 1),
    "a draft's timeout": ([judged(NEW, TLE, DRAFTED)], 2, 1),
    "a draft's saved wrong answer": ([judged(SAVED, WA, DRAFTED)], 0, 0),
    "a draft's saved timeout": ([judged(SAVED, TLE, DRAFTED)], 2, 0),
    "no verdict on a draft's input": ([judged(NEW, UNKNOWN, DRAFTED)], 0, 2),
    "no verdict on a draft's limit": ([judged(NEW, UNKNOWN, DRAFTED, is_over_a_limit=True)], 2, 2),
    "a failure after a doubt": ([judged(SAVED, TLE, DRAFTED), FAULT], 1, 1),
    "a failure and another check's error": ([FAILED_SAMPLE, stopped(NEW)], 1, 1),
    "a failure and its own check's error": ([FAULT, stopped(NEW)], 2, 2),
    "a failure and its excused error": ([FAULT, stopped(NEW, outcome=Outcome.SKIPPED)], 1, 1),
    "a failure and a contradiction": ([FAILED_SAMPLE, stopped(NEW, Contradiction)], 2, 2),
}
ANY_FINDINGS = st.lists(st.sampled_from([one for row in TABLE.values() for one in row[0]]))


@pytest.mark.parametrize("row", TABLE)
def test_the_table(row):
    findings, copys, others = TABLE[row]
    assert decide("copy", findings).status == copys
    assert {decide(command, findings).status for command in OTHERS} == {others}


@given(st.sampled_from([*OTHERS, "copy"]), ANY_FINDINGS, st.randoms())
def test_nothing_turns_a_fault_into_a_pass_and_the_order_does_not_matter(command, findings, rng):
    findings.append(FAULT)
    decision = decide(command, findings)
    rng.shuffle(findings)
    assert decision.grounds and decide(command, findings).status == decision.status != 0


def test_everything_has_its_words():
    assert sorted([*CAUSES, *REMARKS], key=lambda reason: reason.value) == [*Reason]
    assert (set(ACTIVITIES), set(SUBJECTS)) == (set(Activity), set(Check))

"""The one rule that turns findings into an exit status.

`copy` asks whether a solution may go to the judge. The other commands look for failures, so they
count whatever they have newly found, whether or not its input is sure to be legal.

    finding                                             copy   the others
    passed or skipped                                     0        0
    failed, on a trusted input                            1        1
    an error                                              2        2
    unsure, on a trusted input                            2        2, or 0 if it was saved earlier
    failed, on a draft's input                         0 or 2      1, or 0 if it was saved earlier
    unsure, on a draft's input                         0 or 2      2, or 0 if it was saved earlier

A draft's input is often illegal, which makes a right solution crash or answer wrongly, and seldom
makes it slow. So there `copy` gives 2 only for a limit of time, memory or depth.

Of several findings, a 1 outranks a 2. But a check that an error has stopped proves nothing, and
neither does any check once a reference contradicts a sample.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from submitkit.checks.finding import Check, Finding, Outcome
from submitkit.errors import Contradiction


class Status(IntEnum):
    PASSED = 0
    AT_FAULT = 1
    CANNOT_TELL = 2


class Decision(NamedTuple):
    status: Status
    grounds: tuple[Finding, ...]  # the objections that have this status, in their order


def decide(command: str, findings: Sequence[Finding]) -> Decision:
    objections = [one for one in findings if one.is_objection]
    errors = [one for one in objections if one.error]
    objections = [one for one in objections if one.error or not _is_void(one, errors)]
    for status in Status.AT_FAULT, Status.CANNOT_TELL:
        if grounds := tuple(one for one in objections if status_of(command, one) is status):
            return Decision(status, grounds)
    return Decision(Status.PASSED, tuple(objections))


def status_of(command: str, finding: Finding) -> Status:
    """Return the status that this finding alone would give the command."""
    if not finding.is_objection:
        return Status.PASSED
    if finding.is_fault:
        return Status.AT_FAULT
    if command == "copy":
        is_over_a_limit = finding.result is not None and finding.result.run.is_over_a_limit
        return Status.CANNOT_TELL if finding.is_trusted or is_over_a_limit else Status.PASSED
    if finding.check is Check.SAVED_FAILURES and not finding.error:
        return Status.PASSED
    return Status.AT_FAULT if finding.outcome is Outcome.FAILED else Status.CANNOT_TELL


def _is_void(finding: Finding, errors: Sequence[Finding]) -> bool:
    return any(one.check is finding.check or isinstance(one.error, Contradiction) for one in errors)

"""Each command as a list of checks, and the one loop that runs such a list."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from submitkit.checks import efficiency, growing, leaks, samples, saved, small, source
from submitkit.checks.context import Context
from submitkit.checks.finding import Check, Finding, Outcome
from submitkit.errors import CannotGenerate, KitError, UnsoundReference

SAMPLE_CHECKS = Check.SAMPLES, Check.FIRST_FAILING_SAMPLE, Check.HASH_SEEDS


def always(findings: Sequence[Finding]) -> bool:
    return True


def while_passing(findings: Sequence[Finding]) -> bool:
    """Go on unless something has come up, other than an old input that may not be legal."""
    new = (one for one in findings if one.is_fault or one.check is not Check.SAVED_FAILURES)
    return not any(one.is_objection for one in new)


def until_a_fault(findings: Sequence[Finding]) -> bool:
    """Go on past a doubt, since a later check may find the solution at fault."""
    in_samples = any(one.is_objection and one.check in SAMPLE_CHECKS for one in findings)
    return not (in_samples or any(one.is_fault for one in findings))


class Step(NamedTuple):
    check: Check
    run: Callable[[Context], Iterable[Finding]]
    runs: Callable[[Sequence[Finding]], bool] = always  # given the findings so far
    excused: tuple[type[KitError], ...] = ()  # These errors only leave the check undone.


# People edit failed.txt freely, so one that cannot be tried does not end a search.
RETRY_SAVED = Step(Check.SAVED_FAILURES, saved.check, while_passing, (KitError,))
BUILD = Step(Check.BUILD, source.build)
IF_POSSIBLE = (CannotGenerate,)

COMMANDS = {
    "test": [
        BUILD,
        Step(Check.SMALL_INPUTS, small.warn_of_skipped_draft),
        Step(Check.SAMPLES, samples.check),
        RETRY_SAVED,
        Step(Check.LEAKS, leaks.check, while_passing, IF_POSSIBLE),
        Step(Check.SMALL_INPUTS, small.check, while_passing, IF_POSSIBLE),
    ],
    "stress": [
        BUILD,
        Step(Check.FIRST_FAILING_SAMPLE, samples.first_failure),
        Step(Check.SMALL_INPUTS, small.check),  # It may find a smaller failure than a sample.
        RETRY_SAVED,
        Step(Check.LEAKS, leaks.check, while_passing),
        # A checker that makes only small inputs is still of use here.
        Step(Check.GROWING_INPUTS, growing.check, while_passing, (KitError,)),
    ],
    "bench": [
        BUILD,
        Step(Check.GROWING_INPUTS, growing.check),
        Step(Check.EFFICIENCY, efficiency.check),
    ],
    "copy": [
        Step(Check.GROWING_INPUTS, growing.start_worker),
        BUILD,
        Step(Check.SAMPLES, samples.check),
        Step(Check.GROWING_INPUTS, growing.make_ahead, while_passing),
        Step(Check.HASH_SEEDS, samples.under_other_seeds, while_passing),
        Step(Check.LINT, source.lint),
        Step(Check.SAVED_FAILURES, saved.check, until_a_fault, IF_POSSIBLE),
        Step(Check.LEAKS, leaks.check, until_a_fault, IF_POSSIBLE),
        Step(Check.SMALL_INPUTS, small.check, until_a_fault, IF_POSSIBLE),
        Step(Check.GROWING_INPUTS, growing.check, until_a_fault, IF_POSSIBLE),
        Step(Check.EFFICIENCY, efficiency.check, until_a_fault, IF_POSSIBLE),
        Step(Check.UNCHANGED_SOURCE, source.require_unchanged),
        Step(Check.ENVIRONMENT, source.environment),
    ],
    "run": [BUILD],
    "samples": [BUILD],
}
COMMANDS["watch"] = COMMANDS["test"]


class Observer(Protocol):
    def show(self, finding: Finding) -> None: ...
    def end(self, check: Check) -> None: ...


def run_checks(context: Context, observer: Observer) -> None:
    """Add the command's findings to the context, and show each one as it comes."""
    for step in COMMANDS[context.command]:
        if not step.runs(context.findings):
            continue
        for finding in _findings_of(step, context):
            context.findings.append(finding)
            observer.show(finding)
            if finding.error and step.check in SAMPLE_CHECKS:
                return  # Every other check stands on the samples.
            if finding.is_objection and step.check is Check.BUILD:
                return
        observer.end(step.check)


def _findings_of(step: Step, context: Context) -> Iterator[Finding]:
    try:
        yield from step.run(context)
    except BrokenPipeError:  # Nobody reads the report any more.
        raise
    except (KitError, OSError) as error:
        is_excused = isinstance(error, step.excused) and not isinstance(error, UnsoundReference)
        outcome = Outcome.SKIPPED if is_excused else Outcome.UNSURE
        yield Finding(step.check, outcome, error=error)

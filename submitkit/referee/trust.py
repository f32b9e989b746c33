"""Whether an input is legal, by a checker's `describe`, `legal` and `ANSWER_MAX`.

A draft's bounds are guesses, so nothing is held to its `describe`. And no `describe` can keep a
promise about the answer, since only the answer shows whether an input breaks it.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from submitkit.core.notes import Note, Reason, note
from submitkit.core.results import Case, Defect, Origin, Result, Verdict
from submitkit.draft.notes import Basis, basis_of
from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.referee.checker import Checker, on_input
from submitkit.referee.reference import Reference
from submitkit.translation import tr

NUMBER = re.compile(rb"(?<![\d.])(-?)0*(\d+)")  # a sign, and the digits before any point


class Misfit(NamedTuple):
    """Why a `describe` refuses an input."""

    line: int
    cause: str
    is_promise: bool  # an `assert` failed, so the input has the right form

    def of(self, name: str, parameters: Sequence[str] = ()) -> str:
        """Say what is wrong with the input of that name. Parameters stand in for its lines."""
        place = tr(", line {line}", line=self.line)
        if self.line <= len(parameters):
            place = f", `{parameters[self.line - 1]}`"
        return f"{name}{'' if self.is_promise else place}: {self.cause}"


def misfits(checker: Checker, inputs: Sequence[bytes]) -> dict[bytes, Misfit]:
    found = checker.ask("misfit", inputs) if "describe" in checker.functions else ()
    return {given: Misfit(*misfit) for given, misfit in zip(inputs, found) if misfit}


def _illegal(checker: Checker, inputs: Sequence[bytes]) -> set[bytes]:
    verdicts = checker.ask("legal", inputs) if "legal" in checker.functions else ()
    return {given for given, is_legal in zip(inputs, verdicts) if not is_legal}


def refusal(checker: Checker, given: bytes, name: str, parameters: Sequence[str] = ()) -> str:
    """Say why the input of that name is not allowed, or nothing."""
    if found := not checker.is_draft and misfits(checker, [given]):
        return _not_allowed(checker, found[given].of(name, parameters))
    if _illegal(checker, [given]):
        return tr("{checker}: `legal` refuses {name}", checker=checker.name, name=name)
    return ""


def _not_allowed(checker: Checker, misfit: str) -> str:
    return tr("{checker} does not allow {misfit}", checker=checker.name, misfit=misfit)


def require_legal_samples(checker: Checker) -> None:
    for case in checker.problem.samples:
        if case.files is None:
            continue
        why = refusal(checker, case.input, shown(case.files[0]))
        if not (why or checker.is_draft) and breaks_promise(checker, case.expected):
            why = tr(
                "{checker}: ANSWER_MAX is below a number in {file}",
                checker=checker.name,
                file=shown(case.files[1]),
            )
        if why:
            if case.is_counterexample:
                raise KitError(f"{why}; {tr('if it is not legal, delete it')}")
            raise KitError(f"{why}; {tr('the checker must allow every legal input')}")


def draft_refusal(checker: Checker) -> Note | None:
    """Return a note if a draft refuses a sample. That is allowed, but its user should know."""
    samples = checker.problem.samples if checker.is_draft else []
    found = misfits(checker, [case.input for case in samples])
    for case in samples:
        if misfit := found.get(case.input):
            return note(
                Reason.DRAFT_REFUSES_SAMPLE, checker=checker.name, misfit=misfit.of(case.name)
            )
    return None


def dropped(checker: Checker, inputs: Sequence[bytes], maker: str) -> set[bytes]:
    """Return the inputs that break a promise. Raise if one breaks the form or a bound."""
    found = {} if maker == "describe" or checker.is_draft else misfits(checker, inputs)
    for given, misfit in found.items():
        if not misfit.is_promise:
            name = tr("an input from `{maker}`", maker=maker)
            raise KitError(_not_allowed(checker, misfit.of(name)) + on_input(given))
    return {*found, *_illegal(checker, [given for given in inputs if given not in found])}


def allowed(checker: Checker, inputs: Sequence[bytes]) -> list[bytes]:
    """Return the inputs that are legal. They may be so odd that the checker crashes on one."""
    try:
        refused = misfits(checker, inputs)
        fitting = [given for given in inputs if given not in refused]
        illegal = _illegal(checker, fitting)
    except KitError:
        return [one for given in inputs if inputs[1:] for one in allowed(checker, [given])]
    return [given for given in fitting if given not in illegal]


def why_illegal(checker: Checker, made: Case) -> str:
    """Say why a failure on an input that the checker has made must not count, or nothing.

    Reading every input back would halve the speed of a search, so only failures are read.
    """
    if breaks_promise(checker, made.expected):
        return tr("its answer is above ANSWER_MAX")
    if why := checker.problem.source.why_unfit(made, checker.problem.style):
        return why
    if found := made.origin is Origin.DESCRIBE and misfits(checker, [made.input]):
        return found[made.input].of(tr("`describe` has made it, but refuses it"))
    return ""


def as_trusted_now(checker: Checker, failed: Case) -> Case | None:
    """Return a stored failure as today's checker trusts it, or None if that rules its input out.

    What the kit has read or guessed may allow less than the statement does, so it rules nothing
    out. Nor does a draft rule out what the user's own generator has made.
    """
    inputs = [failed.input]
    if _illegal(checker, inputs) or breaks_promise(checker, failed.expected):
        return None
    is_considered = basis_of(checker.text) in (None, Basis.CATALOGUE)
    may_rule_out = is_considered and not (checker.is_draft and failed.is_trusted)
    is_sure = "describe" in checker.functions and not checker.is_draft
    is_refused = (may_rule_out or is_sure) and bool(misfits(checker, inputs))
    if is_refused and may_rule_out:
        return None
    is_trusted = not is_refused if is_sure else failed.is_trusted
    return failed._replace(origin=Origin.GENERATOR, is_trusted=is_trusted)


def breaks_promise(checker: Checker, answer: bytes | None) -> bool:
    """Check whether any number in the answer is too large, whatever its sign."""
    if checker.answer_max is None or answer is None:
        return False
    most = str(checker.answer_max).encode()
    return any((len(digits), digits) > (len(most), most) for _, digits in NUMBER.findall(answer))


def despite_overflow(checker: Checker, answer: bytes, expected: bytes) -> Verdict:
    """Return what a wrong answer comes to, if the true one may be too large for the reference."""
    if not breaks_promise(checker, answer):
        return Verdict.WA
    return Verdict.AC if _wrapped(answer) == _wrapped(expected) else Verdict.UNKNOWN


def _wrapped(answer: bytes) -> list[int]:
    """Return an answer's numbers as 32 bits hold them.

    An overflow of 64 bits leaves those alone.
    """
    return [int(sign + digits[-32:]) % 2**32 for sign, digits in NUMBER.findall(answer)]


def excuses(checker: Checker, case: Case, defect: Defect) -> bool:
    """Check whether a promise about the answer may rule out the input on which a sum overflows.

    Such a promise is there to let a solution use an int, and most large inputs break it.
    """
    is_open = checker.answer_max is not None and case.origin is not Origin.GIVEN
    return is_open and defect.is_overflow and case.expected is None


def under_promise(reference: Reference, result: Result) -> Result:
    """Withhold the verdict on a generated input that is not known to keep the promise."""
    checker, expected = reference.checker, result.case.expected
    most = checker.answer_max
    if most is None or not result.failed or result.case.origin is Origin.GIVEN:
        return result
    if expected is not None:
        if not (result.verdict is Verdict.WA and reference.may_overflow):
            return result
        verdict = despite_overflow(checker, result.run.answer, expected)
        if verdict is not Verdict.UNKNOWN:
            return replace(result, verdict=verdict)
    cause = note(Reason.MAY_BREAK_PROMISE, verdict=result.verdict.name, most=most)
    return replace(result, verdict=Verdict.UNKNOWN, cause=cause)

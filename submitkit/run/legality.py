"""Holding inputs to a checker's `describe` and `legal`.

A draft's bounds are guesses, so nothing is held to its `describe`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from submitkit.draft.notes import Basis, basis_of
from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.problem.case import Case
from submitkit.run.checker import Checker, quoted
from submitkit.run.promise import breaks_promise


class Misfit(NamedTuple):
    """Why a `describe` refuses an input."""

    line: int
    cause: str
    is_promise: bool  # an `assert` failed, so the input has the right form

    def __str__(self) -> str:
        return f": {self.cause}" if self.is_promise else f", line {self.line}: {self.cause}"


def misfits(checker: Checker, inputs: Sequence[bytes]) -> dict[bytes, Misfit]:
    found = checker.ask("misfit", inputs) if "describe" in checker.functions else ()
    return {given: Misfit(*misfit) for given, misfit in zip(inputs, found) if misfit}


def _illegal(checker: Checker, inputs: Sequence[bytes]) -> set[bytes]:
    verdicts = checker.ask("legal", inputs) if "legal" in checker.functions else ()
    return {given for given, is_legal in zip(inputs, verdicts) if not is_legal}


def refusal(checker: Checker, given: bytes, name: str) -> str:
    """Why the input of that name is not allowed, or nothing."""
    if found := not checker.is_draft and misfits(checker, [given]):
        return f"{checker.name}: describe refuses {name}{found[given]}"
    return f"{checker.name}: legal refuses {name}" if _illegal(checker, [given]) else ""


def require_legal_samples(checker: Checker) -> None:
    for case in checker.problem.samples:
        if case.files is None:
            continue
        why = refusal(checker, case.input, shown(case.files[0]))
        if not (why or checker.is_draft) and breaks_promise(checker, case.expected):
            why = f"{checker.name}: ANSWER_MAX is below a number in {shown(case.files[1])}"
        if why:
            if case.is_counterexample:
                raise KitError(f"{why}; if it is not legal, delete it")
            raise KitError(f"{why}; the checker must allow every legal input")


def dropped(checker: Checker, inputs: Sequence[bytes], maker: str) -> set[bytes]:
    """Those that break a promise. To break the form or a bound is the maker's mistake."""
    found = {} if maker == "describe" or checker.is_draft else misfits(checker, inputs)
    for given, misfit in found.items():
        if not misfit.is_promise:
            why = f"{checker.name}: describe refuses an input of {maker}{misfit}"
            raise KitError(f"{why}\nthe input:{quoted(given)}")
    return {*found, *_illegal(checker, [given for given in inputs if given not in found])}


def unfit(checker: Checker, made: Case) -> str:
    """Why a failure on an input that the checker has made must not count, or nothing.

    Reading every input back would halve the speed of a search, so only failures are read.
    """
    if breaks_promise(checker, made.expected):
        return "its answer is above ANSWER_MAX"
    if found := made.is_described and misfits(checker, [made.input]):
        return f"describe has made it, but refuses it{found[made.input]}"
    return ""


def as_trusted_now(checker: Checker, failed: Case) -> Case | None:
    """A stored failure, as far as today's checker vouches for its input. None if it rules that out.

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
    return failed._replace(is_trusted=not is_refused) if is_sure else failed

"""What may stand against a failure: its input may not be legal, or the judge may not notice."""

from pathlib import Path

from submitkit.core.results import Result, Verdict
from submitkit.draft.notes import Basis, basis_of, guessed_bounds_in, unread_in
from submitkit.files import shown
from submitkit.problem.problem import Problem
from submitkit.referee.checker import Checker
from submitkit.referee.referee import Referee
from submitkit.report.console import Console, command
from submitkit.translation import tr

QUOTED = 3  # of the sentences that a draft has not understood


def about_input(out: Console, referee: Referee, generator: Checker, failure: Result) -> None:
    """Say, once in a report, that a failing input may not be legal."""
    checker = referee.checker
    if not generator.is_draft:
        may_not_notice(out, checker, failure.verdict)
        return
    if "describe" in checker.functions:
        advice = tr("if it is not allowed, correct `describe` in {checker}", checker=checker.name)
    else:
        advice = tr(
            "if it is not allowed, say so with `def legal({parameters})` in {checker}",
            parameters=", ".join(referee.problem.checker_parameters),
            checker=checker.name,
        )
    if not out.is_new(advice):
        return
    if rules := _rules_in_doubt(checker):
        out.block(tr("this input is a guess, so check that it keeps to:"), rules, indent=2)
    elif generator.is_bold:
        out.warning(tr("this input goes well past the samples: check that the problem allows it"))
    else:
        out.warning(tr("this input is a guess: check that the problem allows it"))
    out.note(advice)


def _rules_in_doubt(checker: Checker) -> list[str]:
    sentences = unread_in(checker.text)
    lines = sentences[:QUOTED]
    if sentences[QUOTED:]:
        lines.append(tr("… and the others at the top of {checker}", checker=checker.name))
    if guessed := guessed_bounds_in(checker.text):
        lines.append(
            tr("the bounds of {names:.200}, which are guessed from the samples", names=guessed)
        )
    return lines


def to_keep(out: Console, problem: Problem, path: Path) -> None:
    out.step(tr("if it is allowed, make it a sample"), command("add", problem.name, IN=shown(path)))


def may_not_notice(out: Console, checker: Checker, failure: Verdict) -> None:
    """Say so if the judge's tests are known to miss a failure like this one."""
    verdict, entry = failure.name, checker.entry
    if entry and verdict in entry.unnoticed and basis_of(checker.text) is Basis.CATALOGUE:
        words = tr(
            "the statement allows this input, but the judge may not notice: on this problem it has"
            " accepted other solutions that get {verdict} on a legal input",
            verdict=verdict,
        )
        if out.is_new(words):
            out.note(words)


def may_lack(out: Console, checker: Checker, failure: Verdict) -> None:
    """Say, after a worst case has broken a limit, that the judge may be kinder."""
    if not (checker.entry and failure.name in checker.entry.unnoticed):
        words = tr(
            "{checker} allows this input; the judge's own tests may have none like it",
            checker=checker.name,
        )
        out.note(words)


def beyond_small(out: Console, referee: Referee) -> None:
    """Warn, after a wrong answer on a large input, that the reference may be the wrong one."""
    if not referee.reference.is_for_all_sizes:
        words = tr(
            "if {reference} is right only on small inputs, make it assert that they are small, and"
            " delete this input",
            reference=referee.reference.name,
        )
        out.note(words)

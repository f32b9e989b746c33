"""`copy`: every check, then the file to the clipboard."""

import contextlib
import re
from argparse import Namespace
from collections.abc import Iterator

from submitkit.commands.checks import Checks
from submitkit.commands.large import LargeChecks
from submitkit.errors import KitError
from submitkit.files import explain
from submitkit.prepaste.examine import examine
from submitkit.problem.case import FAILED, Judgement
from submitkit.problem.problem import Problem
from submitkit.problem.reading import UNSEEN_READERS
from submitkit.problem.source import Source
from submitkit.problem.workspace import find_solution
from submitkit.report import efficiency, pasting, verdicts
from submitkit.report.clipboard import put_on_clipboard
from submitkit.report.console import Console
from submitkit.run.checker import Unmade
from submitkit.run.decision import Seen
from submitkit.run.large_answers import can_compare
from submitkit.run.largest import Largest
from submitkit.run.referee import open_referee

HEAD_START = 1  # seconds for which large inputs are made during the other checks


def main(options: Namespace, out: Console) -> int:
    source, seen = Source(find_solution(options.name)), Seen()
    with (
        _checking("the solution", seen, out),
        open_referee(Problem(source.path, source), options.python) as referee,
    ):
        _check(Checks(referee, out, seen))
        if source.path.read_bytes() != source.saved:
            raise KitError(f"{source.name} changed while it was being checked; run this again")
        if not seen.status:
            pasting.other_python(out, referee, seen)
    if seen.status and not options.force:
        pasting.held_back(out, source.path, seen)
        return seen.status
    text = _as_pasted(source)
    pasting.copied(out, source.path, text, put_on_clipboard(text), seen)
    return 0


def _check(checks: Checks) -> None:
    """A doubt does not end the checks, since a later one may find the solution at fault."""
    problem, seen, out = checks.problem, checks.seen, checks.out
    largest = Largest(checks.checker) if "largest" in checks.checker.functions else None
    checks.samples()
    if not seen.failures:
        if largest and largest.maker:
            largest.maker.begin(HEAD_START)
        checks.other_seeds()
    has_passed_samples = not seen.failures
    with _checking("the source", seen, out):
        python = checks.referee.solution.python
        found = examine(problem, python, _has_read(problem, checks.judged))
        seen.failures += pasting.findings(out, problem.source.path, found)
    for what, check in (
        (FAILED, Checks.earlier_failures),
        ("small inputs", _small_inputs),
        ("large inputs", lambda checks: _large_inputs(checks, largest)),
    ):
        if has_passed_samples and seen.status != 1:
            with _checking(what, seen, out):
                check(checks)
    is_timed = checks.checker.lesson and checks.checker.lesson.has_efficiency_test
    if problem.header.has_efficiency_test and not (is_timed or seen.status):
        efficiency.unmeasured(out, seen)


def _small_inputs(checks: Checks) -> None:
    checker, reference = checks.checker, checks.referee.reference
    # One failure on a draft's input is enough to read about, and another would overwrite it.
    is_of_use = not (checker.is_draft and checks.seen.failures)
    if reference.has_answers and not (is_of_use and "generate" in checker.functions):
        reference.try_on(checks.problem.samples)  # as a stress run would have done
    if is_of_use:
        checks.small_inputs(climbs=can_compare(checks.referee))
    else:
        checks.seen.unchecked.append("other small inputs")


def _large_inputs(checks: Checks, largest: Largest | None) -> None:
    if largest is None:
        pasting.no_largest(checks.out, checks.problem, checks.seen)
    elif not (checks.checker.is_draft and checks.seen.status):  # or it has no more to add
        # A reference that has been found broken must blame nobody.
        large = LargeChecks(checks, largest, compares=not checks.seen.broken)
        large.mid_sized()
        if not large.has_settled:
            large.limits(looks_further=True)


@contextlib.contextmanager
def _checking(what: str, seen: Seen, out: Console) -> Iterator[None]:
    try:
        yield
    except Unmade as error:
        verdicts.unchecked(out, seen, what, error)
    except BrokenPipeError:
        raise
    except (KitError, OSError) as error:
        verdicts.broken(out, seen, what, explain(error))


def _has_read(problem: Problem, samples: list[Judgement]) -> bool | None:
    runs = [one.run for one in samples if one.case.input.strip() and not one.run.failure]
    is_known = runs and not UNSEEN_READERS.search(problem.source.text)
    return all(run.has_read for run in runs) if is_known else None


def _as_pasted(source: Source) -> str:
    """UTF-8 byte for byte. Anything else becomes UTF-8, which is what a judge receives."""
    with contextlib.suppress(UnicodeDecodeError):
        if b"\0" not in source.saved:
            return source.saved.decode()
    return re.sub(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", source.text)

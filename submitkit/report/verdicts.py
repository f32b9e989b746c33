"""The last line of a report, which must tell the truth to someone who reads nothing else."""

from submitkit.errors import KitError
from submitkit.problem.problem import Problem
from submitkit.report.console import Console
from submitkit.report.excerpt import counted, listed
from submitkit.run.decision import Seen

COLOURS = "green", "red", "yellow"  # by exit status
OUTCOMES = "passed", "failed", "cannot be judged"


def unchecked(out: Console, seen: Seen, what: str, error: KitError) -> None:
    seen.unchecked.append(what)
    out.warning(f"{what} could not be tried: {str(error).splitlines()[0]}")


def broken(out: Console, seen: Seen, what: str, error: str) -> None:
    """A full disk stops several checks, and is reported once."""
    seen.broken[what] = error
    if not out.has_said(error.partition("\n")[0][:200]):
        out.error(error)


def conclude(out: Console, problem: Problem, seen: Seen) -> int:
    """For a command that looks for failures, and so takes those that it has found as they are."""
    found = [one for one in seen.failures if one.status == 1 or not one.is_earlier]
    if found:
        failure = min(reversed(found), key=lambda one: one.own_status)
        status, words = failure.own_status, failure.where
    else:
        status, words = 0, passed(seen)
        if earlier := [one.kept.name for one in seen.failures if one.kept]:
            words += f", but not {joined(earlier)}"
        words += gaps(seen)
    out.line(f"{problem.name}: ", (OUTCOMES[status], f"bold {COLOURS[status]}"), f" {words}")
    return status


def passed(seen: Seen) -> str:
    what = "the limits" if seen.has_time_limit else "a check for crashes"
    limits = [f"{what} on {joined(seen.ran)} (answers unchecked)"] if seen.ran else []
    return joined(seen.passed + limits)


def gaps(seen: Seen) -> str:
    return f"; {joined(seen.unchecked)} went unchecked" if seen.unchecked else ""


def joined(things: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(things[:-1]), *things[-1:]]))


def tally(out: Console, statuses: dict[str, int]) -> None:
    """The last line after several problems, from the exit status of each."""
    passed = sum(status == 0 for status in statuses.values())
    line = f"{passed} of {counted(len(statuses), 'problem')} passed"
    for label, wanted in ("failed", 1), ("not tested", 2):
        if names := [name for name, status in statuses.items() if status == wanted]:
            line += f"; {label}: {listed(names, 12)}"
    out.line((line, "bold green" if passed == len(statuses) else "bold red"))

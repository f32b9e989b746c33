"""The report on large inputs."""

from pathlib import Path

from submitkit.draft.notes import guessed_bounds_in, unread_in
from submitkit.problem.case import Case, Judgement
from submitkit.report import cases
from submitkit.report.console import Console
from submitkit.report.excerpt import counted
from submitkit.run.decision import Seen
from submitkit.run.large_answers import is_wrong_answer
from submitkit.run.referee import Referee

TIGHT = 0.5  # of the time limit: the judge's machine may well be twice as slow


def failed(out: Console, referee: Referee, judgement: Judgement, saved: Path) -> None:
    if judgement.run.is_near_miss:
        cases.pypy(out, referee.problem)
    cases.kept(out, referee.problem, saved, profile=not is_wrong_answer(judgement))
    if is_wrong_answer(judgement):
        beyond_small(out, referee)
    cases.doubt(out, referee, referee.checker.origin, judgement)


def beyond_small(out: Console, referee: Referee) -> None:
    if not referee.reference.is_for_all_sizes:
        out.note(
            f"if {referee.reference.name} is right only on small inputs, make it assert that they"
            " are small, and delete this input"
        )


def gave_up(out: Console, complaint: str) -> None:
    why = complaint.partition("\n")[0][:200]
    if why and not out.has_said(why):
        out.note(f"{why}; it is asked no more")


def unfit(out: Console, case: Case, why: str) -> None:
    out.note(f"{case.name} ({case.title}) does not count: {why}")


def climbed(out: Console, sizes: list[int], seen: Seen) -> None:
    if sizes:
        span = f"sizes {sizes[0]:,} to" if sizes[0] < sizes[-1] else "size"
        words = f"{counted(len(sizes), 'worst case')} of {span} {sizes[-1]:,}"
        out.line(("  AC  ", "bold green"), f"{'mid-sized':<11}", words)
        seen.passed.append(counted(len(sizes), "mid-sized worst case"))


def agreed(judged: list[Judgement], seen: Seen) -> None:
    seen.passed += [counted(len(judged), "largest input")] if judged else []


def passed(
    out: Console, referee: Referee, judged: list[Judgement], is_cut: bool, seen: Seen
) -> None:
    problem, checker = referee.problem, referee.checker
    slowest = max(one.run.judges_seconds for one in judged)
    if problem.time_limit is None:
        out.note(f"the slowest took {slowest:.2f} s; to have that judged, add a `Time limit:` line")
        seen.unchecked.append("speed")
    elif (share := slowest / problem.time_limit) > TIGHT:
        out.warning(f"{share:.0%} of the time limit is used, and the judge may be slower")
        cases.pypy(out, problem)
    checked = [one for one in judged if one.is_compared or one.run.dialogue]
    agreed(checked, seen)
    if unchecked := len(judged) - len(checked):
        seen.ran.append(f"{unchecked:,} more" if checked else counted(unchecked, "largest input"))
    guessed = guessed_bounds_in(checker.text)
    if checker.is_draft and (guessed or not unread_in(checker.text)):
        bounds = f"the bounds of {guessed:.200}" if guessed else "its bounds"
        out.warning(f"{checker.name} is a draft that guesses {bounds}, so they may be too low")
        seen.unchecked.append("sizes past the draft's guesses")
    seen.unchecked += ["sizes past the kit's limit"] if is_cut else []

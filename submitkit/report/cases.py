"""The report on a problem: its heading, its cases, and the last word."""

from collections import Counter
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path

from submitkit.draft.notes import guessed_in, unread_in
from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.guest.dialogue import JUDGE
from submitkit.problem.case import FAILED, Frame, Judgement, Run, Transcript, Verdict, gravest
from submitkit.problem.problem import Problem
from submitkit.report.checkers import to_check
from submitkit.report.console import Console, command
from submitkit.report.excerpt import around, counted, head, line_of, listed, tail, visible
from submitkit.run.checker import Origin
from submitkit.run.parts import Part
from submitkit.run.referee import Referee

INPUT_LINES = 20
ERROR_LINES = 20
TIGHT = 0.5  # of the time limit: the judge's machine may well be twice as slow
COLOURS = "green", "red", "yellow"  # by exit status
OUTCOMES = "passed", "failed", "cannot be judged"


def heading(out: Console, referee: Referee) -> None:
    problem, python = referee.problem, referee.solution.python
    header = problem.header
    time = f"{problem.seconds:g} s{'' if header.seconds else ' by default'}"
    memory = f"{problem.megabytes:g} MB{'' if header.megabytes else ' by default'}"
    facts = f"{python.name} ({python.why}), {problem.style.name}, {time}, {memory}"
    out.line((problem.name, "bold"), (f"  {facts}", "dim"))
    if referee.solution.conditions.stands_in_for_pypy:
        out.warning("this is CPython and not PyPy, so times and memory are not the judge's")
    if referee.checker.is_skipped:
        out.warning(
            f"{referee.checker.name} is skipped until you check it and delete its DRAFT line"
        )
    for warning in islice(chain(problem.unread(), referee.checker.unread()), 12):
        out.warning(warning)


def sample(out: Console, problem: Problem, judgement: Judgement, part: Part | None) -> None:
    """With only the test case that fails, if that is known."""
    if part:
        title = f"test case {part.number:,} of {part.of:,}"
        alone = judgement.case._replace(input=part.input, expected=part.expected, title=title)
        judgement = replace(judgement, case=alone, run=replace(judgement.run, answer=part.answer))
    case(out, problem, judgement)
    if part and part.is_right_alone:
        out.note("    alone, this test case passes: an earlier one leaves something behind")


def case(out: Console, problem: Problem, judgement: Judgement, is_brief: bool = False) -> None:
    """One line, and for a failure the reasons; if brief, without the input and the prints."""
    passed, run = judgement.passed, judgement.run
    explains = out.has_room(is_detail=True)
    if not explains:
        out.shortened()
    if not explains and (passed or not out.has_room()):
        return
    label = "?" if judgement.verdict is Verdict.UNKNOWN else judgement.verdict.name
    cost = f"{run.seconds * 1000:6,.0f} ms {run.megabytes:7.1f} MB"
    if not judgement.is_compared:
        label = "ran" if passed and not run.dialogue else label
        cost = f"{run.seconds:6.2f} s of {problem.seconds:g} s"
        cost += f" {run.megabytes:7.1f} MB of {problem.megabytes:g} MB"
    why = ": ".join(
        filter(
            None, [judgement.case.title, "" if passed else judgement.verdict.value, judgement.cause]
        )
    )
    colour, name = COLOURS[judgement.status], f"{judgement.case.name:<11}"
    out.line(
        (f"  {label:<4}", f"bold {colour}"), name, (cost, "dim"), (f"  {why}".rstrip(), colour)
    )
    if explains and not passed:
        _reasons(out, problem, judgement, is_brief)


def _reasons(out: Console, problem: Problem, judgement: Judgement, is_brief: bool) -> None:
    given, expected = judgement.case.input, judgement.case.expected
    run, verdict, style = judgement.run, judgement.verdict, problem.style
    if not is_brief:
        is_huge = expected is None and len(given) > 2000
        out.block(style.input_title, head(given, 3 if is_huge else INPUT_LINES))
    if run.dialogue:
        if not is_brief:
            _dialogue(out, run.dialogue)
    elif verdict in (Verdict.WA, Verdict.PE) or (verdict is Verdict.UNKNOWN and not run.failure):
        ours, theirs = map(around, style.difference(run, expected, problem.rule))
        if expected is not None:
            out.block(f"expected{theirs[0]}", theirs[1], "green")
        out.block(style.answer_title + ours[0], ours[1], "red")
    elif expected is not None:
        out.block("expected", head(expected, 5), "green")
    if verdict is Verdict.OLE and run.answer:
        out.block("got", head(run.answer[:1000], 3)[:3], "red")
    if run.stack:
        when = "it waits at" if verdict is Verdict.ILE else "when time ran out, it was at"
        out.block(when, _frames(problem.source.text, run.stack))
    if run.prints.strip() and not is_brief:
        prints = problem.source.shortened(run.prints)
        out.block(style.prints_title, tail(prints, ERROR_LINES if verdict is Verdict.RE else 8))


def _dialogue(out: Console, dialogue: Transcript) -> None:
    count, last = dialogue
    title = (
        f"dialogue, the last {len(last)} of {count:,} lines" if count > len(last) else "dialogue"
    )
    lines = [line[: len(JUDGE)].decode() + visible(line[len(JUDGE) :]) for line in last]
    out.block(title, lines or ["(nothing)"])


def _frames(text: str, stack: list[Frame]) -> list[str]:
    """Each place once, however deep the recursion."""
    lines: list[str] = []
    for frame, times in islice(Counter(stack).items(), 6):
        where = f"line {frame.line}" if frame.line else "a line"
        words = f"{'called from ' if lines else ''}{where}, in {frame.place}"
        words += f" ({times} times or more)" if times > 1 else ""
        lines.append(f"{words}: {line_of(text, frame.line)}".removesuffix(": "))
    return lines


def _pypy(out: Console, problem: Problem) -> None:
    if problem.could_use_pypy:
        out.note(f"{problem.judge.name} has PyPy too, often faster: add `Python: pypy3`")


def kept(out: Console, problem: Problem, path: Path, profile: bool = False) -> None:
    """Where a failing input is, and how to run it."""
    line = command("run", problem.name, IN=shown(path), **({"PROFILE": "1"} if profile else {}))
    out.line(f"  kept as {shown(path)}; to look into it: ", (line, "bold"))


def to_keep(out: Console, problem: Problem, path: Path) -> None:
    out.line(
        "  if it is legal, make it a sample: ",
        (command("add", problem.name, IN=shown(path)), "bold"),
    )


def doubt(out: Console, referee: Referee, origin: Origin) -> None:
    """After a failing input that may not be legal."""
    if origin is not Origin.USER:
        what = "goes well past the samples" if origin is Origin.BOLD_DRAFT else "is a draft's guess"
        if not to_check(out, referee.checker.text):
            out.warning(f"this input {what}: check that the problem's constraints allow it")
        parameters = ", ".join(referee.problem.style.parameters(referee.problem.source))
        out.note(
            f"if it is not legal, say so with `def legal({parameters})` in {referee.checker.name}"
        )


def no_stress(out: Console, referee: Referee) -> None:
    checker = referee.checker
    if "generate" in checker.functions:
        out.warning(f"no stress run: the accept in {checker.name} needs a slow beside it")
    elif referee.reference.has_answers and not checker.is_skipped:
        advice = f"`{command('stress', referee.problem.name)}` drafts one"
        out.warning(f"no stress run, since there is no generate in {checker.name}; {advice}")


def not_retried(out: Console, error: KitError) -> None:
    out.warning(f"{FAILED} could not be tried again: {error}")


def failed_samples(out: Console, problem: Problem, judged: list[Judgement]) -> int:
    status = gravest(*(one.status for one in judged))
    if any(one.verdict is Verdict.TLE and not one.case.is_counterexample for one in judged):
        _pypy(out, problem)
    kinds = Counter(one.verdict.name for one in judged if one.status == status)
    listing = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
    words = f"{kinds.total()} of {counted(len(judged), 'sample')}"
    return conclusion(
        out, problem, status, f"{words} ({listing})" if status == 1 else f"on {words}"
    )


def failed_bench(out: Console, referee: Referee, judgement: Judgement, saved: Path) -> int:
    if judgement.run.is_near_miss:
        _pypy(out, referee.problem)
    kept(out, referee.problem, saved, profile=True)
    doubt(out, referee, referee.checker.origin)
    name, title = judgement.case.name, judgement.case.title
    return conclusion(
        out, referee.problem, judgement.status, f"on {name} ({title})" if title else f"on {name}"
    )


def failed_draft(out: Console, referee: Referee, judgement: Judgement, saved: Path) -> None:
    title = judgement.case.title or judgement.case.name
    out.warning(f"it fails on a large input ({title}), but a draft's input may not be legal")
    kept(out, referee.problem, saved, profile=True)
    doubt(out, referee, referee.checker.origin)


def passed_bench(out: Console, referee: Referee, runs: list[Run]) -> int:
    problem, checker = referee.problem, referee.checker
    if guessed := guessed_in(checker.text) if checker.origin is not Origin.USER else "":
        out.warning(f"{checker.name} guesses the bounds of {guessed:.200}, so they may be too low")
    elif checker.origin is not Origin.USER and not unread_in(checker.text):
        out.warning(f"{checker.name} is a draft, whose sizes are small until you raise them")
    if (slowest := max(run.seconds for run in runs) / problem.seconds) > TIGHT:
        out.warning(f"{slowest:.0%} of the time limit is used, and the judge may be slower")
        _pypy(out, problem)
    inputs = counted(len(runs), "largest input")
    words = inputs if runs[0].dialogue else f"the limits on {inputs} (the answers are not checked)"
    return conclusion(out, problem, 0, words)


def passed(out: Console, problem: Problem, done: list[str], failed: Judgement | None) -> int:
    """`failed`: what came of failed.txt, if it still fails."""
    if failed:
        out.warning(
            f"{shown(problem.folder / FAILED)} still fails ({failed.verdict.value}); if the problem"
            " does not allow that input, delete the file"
        )
        kept(out, problem, problem.folder / FAILED, profile=failed.verdict is Verdict.TLE)
    return conclusion(
        out, problem, 0, " and ".join(done) + (f", but not {FAILED}" if failed else "")
    )


def conclusion(out: Console, problem: Problem, status: int, words: str) -> int:
    out.line(f"{problem.name}: ", (OUTCOMES[status], f"bold {COLOURS[status]}"), f" {words}")
    return status


def tally(out: Console, statuses: dict[str, int]) -> None:
    """The last line after several problems, from the exit status of each."""
    passed = sum(status == 0 for status in statuses.values())
    line = f"{passed} of {counted(len(statuses), 'problem')} passed"
    for label, wanted in ("failed", 1), ("not tested", 2):
        if names := [name for name, status in statuses.items() if status == wanted]:
            line += f"; {label}: {listed(names, 12)}"
    out.line((line, "bold green" if passed == len(statuses) else "bold red"))

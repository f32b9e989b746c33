"""The report on a problem: its heading and its cases."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path

from submitkit.core.notes import Advice, Note
from submitkit.core.results import UNCONFIRMED, Defect, Frame, Result, Run, Transcript, Verdict
from submitkit.errors import CompileError
from submitkit.files import shown
from submitkit.problem.problem import Problem
from submitkit.process import kit
from submitkit.process.wire import JUDGE
from submitkit.referee.parts import Part
from submitkit.referee.referee import Referee
from submitkit.report import counterexample
from submitkit.report.console import Console, command
from submitkit.report.excerpt import CODE_WIDTH, head, line_of, place, tail, visible
from submitkit.report.wording import REMARKS, STOPPED_AT, TITLES, cause_of
from submitkit.report.wrapping import padded
from submitkit.translation import tr

ERROR_LINES = 20
NAME_WIDTH = 11


def heading(out: Console, referee: Referee) -> None:
    problem, solution = referee.problem, referee.solution
    time, memory = f"{problem.seconds:g} s", f"{problem.megabytes:g} MB"
    if not problem.time_limit:
        time = tr("{limit} by default", limit=time)
    if not problem.memory_limit:
        memory = tr("{limit} by default", limit=memory)
    if problem.memory_remark:
        memory += f" ({problem.memory_remark})"
    facts = f"{solution.title}, {tr(TITLES[problem.style].style)}, {time}, {memory}"
    out.line((problem.name, "bold"), (f"  {facts}", "dim"))
    for warning in solution.warnings():
        out.warning(warning)
    for unread in islice(chain(problem.unread(), referee.checker.unread()), 12):
        remark(out, unread)


def case(
    out: Console,
    referee: Referee,
    result: Result,
    name: str = "",
    part: Part | None = None,
    is_brief: bool = False,
) -> None:
    """Show one line, and for a failure the reasons; if brief, without the input and the prints.

    Of several test cases, only the `part` that fails is shown.
    """
    explains = out.has_room(is_detail=True)
    if not explains:
        out.shortened()
    title = part and tr("test case {number:,} of {of:,}", number=part.number, of=part.of)
    if explains or (out.has_room() and not result.passed):
        row(out, referee, result, name, title or "")
    if explains and not result.passed:
        _reasons(out, referee, part.result if part else result, is_brief)
        if part and part.is_right_alone:
            words = tr("alone, this test case passes: an earlier one leaves something behind")
            out.note(f"    {words}")
        if not is_brief:
            counterexample.whole_input(out, result)
    warnings(out, referee, result)


def row(out: Console, referee: Referee, result: Result, name: str = "", title: str = "") -> None:
    problem, run = referee.problem, result.run
    label, colour, verdict = result.verdict.name, "red", tr(result.verdict.value)
    if result.passed:
        is_confirmed = result.is_compared or run.dialogue
        label, colour, verdict = "AC" if is_confirmed else tr("ran"), "green", ""
    elif not result.failed:
        label, colour = "?", "yellow"
    cost = f"{run.seconds * 1000:6,.0f} ms {run.megabytes:7.1f} MB{_on_the_judge(problem, run)}"
    if result.case.is_large or not result.is_compared:
        cost = " " + costs(problem, run)
    why = ": ".join(filter(None, [verdict, cause_of(result.cause)]))
    title = title or result.case.title
    if title and why:
        why = f"{why} ({title})"
    labelled(out, label, colour, name or result.case.name, cost, why or title)


def labelled(out: Console, label: str, colour: str, name: str, cost: str, why: str = "") -> None:
    out.line(
        (f"  {padded(label, 4)}", f"bold {colour}"),
        padded(name, NAME_WIDTH),
        (cost, "dim"),
        (f"  {why}".rstrip(), colour),
    )


def costs(problem: Problem, run: Run) -> str:
    """Word a run's costs beside their limits. A default is no limit of the judge's."""
    time, memory = f"{run.seconds:.2f} s", f"{run.megabytes:.1f} MB"
    if problem.time_limit:
        time = tr("{used} of {limit}", used=time, limit=f"{problem.time_limit:g} s")
    if problem.memory_limit:
        memory = tr("{used} of {limit}", used=memory, limit=f"{problem.memory_limit:g} MB")
    return f"{time}, {memory}{_on_the_judge(problem, run)}"


def _on_the_judge(problem: Problem, run: Run) -> str:
    """Say what a run would cost on the judge, where that is known to be more than here."""
    there = []
    if run.overhead.is_notable(problem.seconds):
        there.append(f"{run.judges_seconds:.1f} s")
    if run.overhead.megabytes:
        there.append(f"{run.megabytes + run.overhead.megabytes:.0f} MB")
    estimate = tr("about {costs} on {judge}", costs=", ".join(there), judge=problem.judge.name)
    return f" ({estimate})" if there else ""


def warnings(out: Console, referee: Referee, result: Result) -> None:
    """Show what there is to say about a run even if it has passed."""
    for one in referee.solution.advice(result):
        advice(out, one)
    if result.passed and result.defect:
        is_confirmed = result.is_compared or bool(result.run.dialogue)
        harmless_defect(out, referee, result.defect, is_confirmed)


def compile_error(out: Console, error: CompileError) -> None:
    out.line((f"  {Verdict.CE.name:<4}", "bold red"), (tr(Verdict.CE.value), "red"))
    for line in error.said:
        out.line(f"      {line:.200}", wraps=False)
    for hint in error.hints:
        out.note(hint)


def harmless_defect(out: Console, referee: Referee, defect: Defect, is_confirmed: bool) -> None:
    """Warn, once for each line, of undefined behaviour in a run that has passed."""
    if not out.is_new(f"defect-{defect.line}"):
        return
    words = tr("the answer is right here, but undefined behaviour may change it on the judge")
    if not is_confirmed:
        words = tr(
            "this is a fault only if the right answer is at most {most:,}, as the problem promises",
            most=referee.checker.answer_max,
        )
    out.warning(words)
    _defect(out, referee.problem, defect)


def _defect(out: Console, problem: Problem, defect: Defect) -> None:
    out.line((f"      {defect.cause}", "bold red"))
    for line in _frames(problem.source.text, defect.stack[:1]):
        out.line(f"        {line}")
    fix(out, defect.fix)


def fix(out: Console, words: str) -> None:
    if words:
        out.line((f"      {tr('fix')}: ", "bold green"), words)


def advice(out: Console, advice: Advice) -> None:
    """Show what the solution's language has to say, once in a report."""
    if not (advice.what and out.is_new(advice.fix or advice.what)):
        return
    if advice.is_warning:
        out.warning(advice.what)
    else:
        out.line(f"      {advice.what}")
    fix(out, advice.fix)


def remark(out: Console, note: Note) -> None:
    """Show a finding's note, once in a report."""
    wording = REMARKS[note.reason]
    for sentence, say in (wording.warning, out.warning), (wording.aside, out.note):
        if sentence and out.is_new(words := tr(sentence, **note.facts)):
            say(words)


def _reasons(out: Console, referee: Referee, result: Result, is_brief: bool) -> None:
    problem, expected = referee.problem, result.case.expected
    run, verdict, titles = result.run, result.verdict, TITLES[problem.style]
    if not is_brief:
        counterexample.given(out, problem, result.case.input)
    if run.dialogue:
        if not is_brief:
            _dialogue(out, run.dialogue)
    elif verdict in (Verdict.WA, Verdict.PE) or (verdict is Verdict.UNKNOWN and not run.failure):
        counterexample.answers(out, problem, result, "accept" in referee.checker.functions)
    elif expected is not None and not result.case.is_large:
        out.block(tr("expected"), counterexample.value(problem, expected), "green")
    if verdict is Verdict.OLE and run.answer:
        out.block(tr(titles.answer), head(run.answer[:1000], 3)[:3], "red")
    if result.defect:
        _defect(out, problem, result.defect)
    if run.stack and not (result.defect and verdict is Verdict.RE):
        title = tr(STOPPED_AT[verdict]) if verdict in STOPPED_AT else tr("it was stopped at")
        out.block(title, _frames(problem.source.text, run.stack))
    if run.prints.strip() and not is_brief:
        lines = tail(run.prints, ERROR_LINES if verdict is Verdict.RE else 8)
        # A traceback's marks would point at the wrong place under a line that has been wrapped.
        fitting = (one for one in lines if one.strip(" ~^") or len(one) + 8 <= out.columns)
        out.block(tr(titles.prints), list(fitting))


def _dialogue(out: Console, dialogue: Transcript) -> None:
    count, last = dialogue
    title = tr("dialogue")
    if count > len(last):
        title = tr("dialogue, the last {last} of {count:,} lines", last=len(last), count=count)
    lines = [line[: len(JUDGE)].decode() + visible(line[len(JUDGE) :], CODE_WIDTH) for line in last]
    out.block(title, lines or [tr("(nothing)")])


def _frames(text: str, stack: Sequence[Frame]) -> list[str]:
    """List each place of a stack once, however deep the recursion."""
    lines: list[str] = []
    for frame, times in islice(Counter(stack).items(), 6):
        where = tr("line {number}", number=frame.line) if frame.line else tr("an unknown line")
        if frame.function is not None:
            where = tr("{line}, in {function}", line=where, function=place(frame))
        if lines:
            where = tr("called from {place}", place=where)
        if times > 1:
            where = tr("{place} ({times} times or more)", place=where, times=times)
        lines.append(f"{where}: {line_of(text, frame.line)}".removesuffix(": "))
    return lines


def speed_advice(out: Console, referee: Referee) -> None:
    if (words := referee.solution.speed_advice) and out.is_new(words):
        out.note(words)


def kept(out: Console, problem: Problem, path: Path, is_slow: bool = False) -> None:
    """Say where a failing input is, and how to run it."""
    if path.suffix == ".in":
        out.line("  " + tr("saved as a new sample: {file}", file=shown(path)))
        out.step(tr("to run it again"), command("run", problem.handle, IN=path.stem))
    else:
        out.line("  " + tr("this input is kept as {file}", file=shown(path)))
        to_run(out, problem, path, is_slow)


def to_run(out: Console, problem: Problem, path: Path, is_slow: bool) -> None:
    if is_slow and kit.CAN_PROFILE:
        to_type = command("run", problem.handle, IN=shown(path), PROFILE="1")
        out.step(tr("to see where the time goes"), to_type)
    else:
        out.step(tr("to run it again"), command("run", problem.handle, IN=shown(path)))


def named(failure: Result) -> str:
    """Name a failure's verdict, as a judge would give it."""
    if failure.cause == UNCONFIRMED and failure.defect:
        return defect_at(failure.defect)
    if failure.verdict is Verdict.UNKNOWN:
        return cause_of(failure.cause)
    if failure.run.is_too_deep:
        return tr("{verdict}, too deep", verdict=failure.verdict.name)
    return failure.verdict.name


def defect_at(defect: Defect) -> str:
    if defect.line:
        return tr("{cause}, at line {line}", cause=defect.cause, line=defect.line)
    return defect.cause

"""The report on a problem: its heading and its cases."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path

from submitkit.core.notes import Advice, Note
from submitkit.core.results import (
    UNCONFIRMED,
    Case,
    Defect,
    Frame,
    Result,
    Run,
    Transcript,
    Verdict,
)
from submitkit.draft.notes import Basis, basis_of, guessed_bounds_in, unread_in
from submitkit.errors import CompileError
from submitkit.files import shown
from submitkit.problem.problem import Problem
from submitkit.process import kit
from submitkit.process.wire import JUDGE
from submitkit.referee.checker import Checker
from submitkit.referee.parts import Part
from submitkit.referee.referee import Referee
from submitkit.report.console import Console, command
from submitkit.report.excerpt import around, head, joined, line_of, place, tail, visible
from submitkit.report.wording import REMARKS, STOPPED_AT, TITLES, cause_of

INPUT_LINES = 20
ERROR_LINES = 20
QUOTED = 3  # of the sentences that a draft has not understood


def heading(out: Console, referee: Referee) -> None:
    problem, solution = referee.problem, referee.solution
    time = f"{problem.seconds:g} s{'' if problem.time_limit else ' by default'}"
    memory = f"{problem.megabytes:g} MB{'' if problem.memory_limit else ' by default'}"
    if problem.memory_remark:
        memory += f" ({problem.memory_remark})"
    facts = f"{solution.title}, {problem.style.name}, {time}, {memory}"
    out.line((problem.name, "bold"), (f"  {facts}", "dim"))
    for warning in solution.warnings():
        out.warning(warning)
    for unread in islice(chain(problem.unread(), referee.checker.unread()), 12):
        remark(out, problem, unread)


def sample(out: Console, referee: Referee, result: Result, part: Part | None) -> None:
    """Show a sample's result, with only the test case that fails if that is known."""
    if part is None:
        case(out, referee, result)
        return
    case(out, referee, part.result, title=f"test case {part.number:,} of {part.of:,}")
    if part.is_right_alone:
        out.note("    alone, this test case passes: an earlier one leaves something behind")


def case(
    out: Console,
    referee: Referee,
    result: Result,
    name: str = "",
    title: str = "",
    is_brief: bool = False,
) -> None:
    """Show one line, and for a failure the reasons; if brief, without the input and the prints."""
    explains = out.has_room(is_detail=True)
    if not explains:
        out.shortened()
    if explains or (out.has_room() and not result.passed):
        row(out, referee, result, name, title)
    if explains and not result.passed:
        _reasons(out, referee.problem, result, is_brief)


def row(out: Console, referee: Referee, result: Result, name: str = "", title: str = "") -> None:
    problem, run = referee.problem, result.run
    label, colour, verdict = result.verdict.name, "red", result.verdict.value
    if result.passed:
        label, colour, verdict = "AC" if result.is_compared or run.dialogue else "ran", "green", ""
    elif not result.failed:
        label, colour = "?", "yellow"
    cost = f"{run.seconds * 1000:6,.0f} ms {run.megabytes:7.1f} MB"
    if result.case.is_large or not result.is_compared:
        cost = _of_limit(f"{run.seconds:6.2f}", problem.time_limit, "s")
        cost += _of_limit(f"{run.megabytes:8.1f}", problem.memory_limit, "MB")
    why = ": ".join(filter(None, [title or result.case.title, verdict, cause_of(result.cause)]))
    out.line(
        (f"  {label:<4}", f"bold {colour}"),
        f"{name or result.case.name:<11}",
        (cost + _on_the_judge(problem, run), "dim"),
        (f"  {why}".rstrip(), colour),
    )
    for one in referee.solution.advice(result):
        advice(out, one)
    defect_in_a_pass(out, referee, result)


def defect_in_a_pass(out: Console, referee: Referee, result: Result) -> None:
    if result.passed and result.defect:
        is_confirmed = result.is_compared or bool(result.run.dialogue)
        harmless_defect(out, referee, result.defect, is_confirmed)


def compile_error(out: Console, error: CompileError) -> None:
    out.line((f"  {Verdict.CE.name:<4}", "bold red"), (Verdict.CE.value, "red"))
    for line in error.said:
        out.line(f"      {line:.200}")
    for hint in error.hints:
        out.note(hint)


def harmless_defect(out: Console, referee: Referee, defect: Defect, is_confirmed: bool) -> None:
    """Warn, once for each line, of undefined behaviour in a run that has passed."""
    if not out.is_new(f"defect at line {defect.line}"):
        return
    if is_confirmed:
        out.warning("the answer is right here, but undefined behaviour may change it on the judge")
    else:
        most = referee.checker.answer_max
        out.warning(f"this is a fault only if the right answer is at most {most:,}, as promised")
    _defect(out, referee.problem, defect)


def _defect(out: Console, problem: Problem, defect: Defect) -> None:
    out.line((f"      {defect.cause}", "bold"))
    for line in _frames(problem.source.text, defect.stack[:1]):
        out.line(f"        {line}")
    if defect.fix:
        out.line((f"      fix: {defect.fix}", "dim"))


def _on_the_judge(problem: Problem, run: Run) -> str:
    """Say what a run would cost on the judge, where that is known to be more than here."""
    costs = []
    if run.overhead.is_notable(problem.seconds):
        costs.append(f"{run.judges_seconds:.1f} s")
    if run.overhead.megabytes:
        costs.append(f"{run.megabytes + run.overhead.megabytes:.0f} MB")
    return f" (about {joined(costs)} on {problem.judge.name})" if costs else ""


def advice(out: Console, advice: Advice) -> None:
    """Show what the solution's language has to say, once in a report."""
    if not (advice.what and out.is_new(advice.fix or advice.what)):
        return
    if advice.is_warning:
        out.warning(advice.what)
    else:
        out.line(f"      {advice.what}")
    if advice.fix:
        out.line("      fix: ", (advice.fix, "bold"))


def remark(out: Console, problem: Problem, note: Note) -> None:
    """Show a finding's note, once in a report."""
    stress, draft = command("stress", problem.handle), command("draft", problem.name, URL="PAGE")
    wording, facts = REMARKS[note.reason], {"stress": stress, "draft": draft, **note.facts}
    for sentence, say in (wording.warning, out.warning), (wording.aside, out.note):
        if sentence and out.is_new(words := sentence.format_map(facts)):
            say(words)


def _of_limit(used: str, limit: float | None, unit: str) -> str:
    """Word a cost beside its limit. A default is not the judge's limit, so it is not shown."""
    return f"{used} {unit} of {limit:g} {unit}" if limit else f"{used} {unit}"


def _reasons(out: Console, problem: Problem, result: Result, is_brief: bool) -> None:
    given, expected = result.case.input, result.case.expected
    run, verdict, style = result.run, result.verdict, problem.style
    if not is_brief:
        is_huge = (expected is None or result.case.is_large) and len(given) > 2000
        out.block(TITLES[style].input, head(given, 3 if is_huge else INPUT_LINES))
    if run.dialogue:
        if not is_brief:
            _dialogue(out, run.dialogue)
    elif verdict in (Verdict.WA, Verdict.PE) or (verdict is Verdict.UNKNOWN and not run.failure):
        places = style.difference(run, expected, problem.rule, problem.source.literal)
        ours, theirs = map(around, places)
        if expected is not None:
            out.block(f"expected{theirs[0]}", theirs[1], "green")
        out.block(TITLES[style].answer + ours[0], ours[1], "red")
    elif expected is not None:
        out.block("expected", head(expected, 5), "green")
    if verdict is Verdict.OLE and run.answer:
        out.block("got", head(run.answer[:1000], 3)[:3], "red")
    if result.defect:
        _defect(out, problem, result.defect)
    if run.stack and not (result.defect and verdict is Verdict.RE):
        out.block(
            STOPPED_AT.get(verdict, "it was stopped at"), _frames(problem.source.text, run.stack)
        )
    if run.prints.strip() and not is_brief:
        out.block(
            TITLES[style].prints, tail(run.prints, ERROR_LINES if verdict is Verdict.RE else 8)
        )


def _dialogue(out: Console, dialogue: Transcript) -> None:
    count, last = dialogue
    title = (
        f"dialogue, the last {len(last)} of {count:,} lines" if count > len(last) else "dialogue"
    )
    lines = [line[: len(JUDGE)].decode() + visible(line[len(JUDGE) :]) for line in last]
    out.block(title, lines or ["(nothing)"])


def _frames(text: str, stack: Sequence[Frame]) -> list[str]:
    """List each place of a stack once, however deep the recursion."""
    lines: list[str] = []
    for frame, times in islice(Counter(stack).items(), 6):
        where = f"line {frame.line}" if frame.line else "a line"
        words = f"called from {where}" if lines else where
        words += "" if frame.function is None else f", in {place(frame)}"
        words += f" ({times} times or more)" if times > 1 else ""
        lines.append(f"{words}: {line_of(text, frame.line)}".removesuffix(": "))
    return lines


def speed_advice(out: Console, referee: Referee) -> None:
    if referee.solution.speed_advice:
        out.note(referee.solution.speed_advice)


def kept(out: Console, problem: Problem, path: Path, profile: bool = False) -> None:
    """Say where a failing input is, and how to run it."""
    if path.suffix == ".in":
        answer = " and .out" if problem.style.has_answers else ""
        out.line("  saved as ", (shown(path), "bold"), f"{answer}, where `test` runs it")
        return
    options = {"PROFILE": "1"} if profile and kit.CAN_PROFILE else {}
    line = command("run", problem.handle, IN=shown(path), **options)
    out.line(f"  kept as {shown(path)}; to look into it: ", (line, "bold"))


def to_keep(out: Console, problem: Problem, path: Path) -> None:
    out.line(
        "  if it is legal, make it a sample: ",
        (command("add", problem.name, IN=shown(path)), "bold"),
    )


def doubt(out: Console, referee: Referee, generator: Checker, failure: Result) -> None:
    """Say, once in a report, that a failing input may not be legal."""
    if not generator.is_draft:
        may_not_notice(out, referee.checker, failure.verdict)
        return
    parameters = ", ".join(referee.problem.checker_parameters)
    advice = f"if it is not legal, say so with `def legal({parameters})` in {referee.checker.name}"
    if "describe" in referee.checker.functions:
        advice = f"if it is not legal, correct the describe in {referee.checker.name}"
    if not out.is_new(advice):
        return
    what = "goes well past the samples" if generator.is_bold else "is a draft's guess"
    if not _to_check(out, referee.checker.name, referee.checker.text):
        out.warning(f"this input {what}: check that the problem's constraints allow it")
    out.note(advice)


def may_not_notice(out: Console, checker: Checker, failure: Verdict) -> None:
    """Say so if the judge's tests are known to miss a failure like this one."""
    verdict, entry = failure.name, checker.entry
    if entry and verdict in entry.unnoticed and basis_of(checker.text) is Basis.CATALOGUE:
        words = (
            f"the statement allows this input, but the judge may not notice: on this problem it has"
            f" accepted other solutions that get {verdict} on a legal input"
        )
        if out.is_new(words):
            out.note(words)


def may_lack(out: Console, checker: Checker, failure: Verdict) -> None:
    """Say, after a worst case has broken a limit, that the judge may be kinder."""
    if not (checker.entry and failure.name in checker.entry.unnoticed):
        out.note(f"{checker.name} allows this input; the judge's own tests may have none like it")


def beyond_small(out: Console, referee: Referee) -> None:
    """Warn, after a wrong answer on a large input, that the reference may be the wrong one."""
    if not referee.reference.is_for_all_sizes:
        out.note(
            f"if {referee.reference.name} is right only on small inputs, make it assert that they"
            " are small, and delete this input"
        )


def where(case: Case) -> str:
    return f"on {case.name} ({case.title})" if case.title else f"on {case.name}"


def at_line(defect: Defect) -> str:
    return f", at line {defect.line}" if defect.line else ""


def named(failure: Result) -> str:
    """Name a failure's verdict, as a judge would give it."""
    if failure.cause == UNCONFIRMED and failure.defect:
        return f"{failure.defect.cause}{at_line(failure.defect)}"
    if failure.verdict is Verdict.UNKNOWN:
        return cause_of(failure.cause)
    return f"{failure.verdict.name}, too deep" if failure.run.is_too_deep else failure.verdict.name


def _to_check(out: Console, name: str, text: str) -> bool:
    """List what a draft's input may break, and return whether the draft says."""
    sentences, guessed = unread_in(text), guessed_bounds_in(text)
    lines = sentences[:QUOTED]
    if sentences[QUOTED:]:
        lines.append(f"… and the others at the top of {name}")
    if guessed:
        lines.append(f"the bounds of {guessed:.200}, which are guessed from the samples")
    if lines:
        out.block("this input is a draft's, so check that it keeps to:", lines, indent=2)
    return bool(lines)

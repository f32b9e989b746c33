"""An input and two answers, laid out to be read: whole if small, or else cut to what matters."""

import json
import re
from collections.abc import Callable
from itertools import chain, repeat
from typing import Any

from submitkit.core.results import Result, Verdict
from submitkit.core.rule import Place, common_prefix
from submitkit.files import shown
from submitkit.problem.problem import Problem
from submitkit.report.console import Console
from submitkit.report.excerpt import (
    LINES,
    SMALL_LINES,
    WIDTH,
    around,
    cut,
    head,
    is_small,
    visible,
    whole_if_small,
)
from submitkit.report.wording import TITLES
from submitkit.translation import tr, tr_count

Write = Callable[[Any], str]  # a value, as the solution's language has it
SHORT = 20  # characters of a word in which a difference is plain to see
ANSWER_LINES = 20  # A longer answer is shown from its first difference on.


def given(out: Console, problem: Problem, text: bytes) -> None:
    """Show an input. A function's has each argument under its name."""
    if not problem.style.is_called:
        out.block(tr(TITLES[problem.style].input), whole_if_small(text))
        return
    names = chain(problem.source.parameters, repeat(""))
    for number, (name, line) in enumerate(zip(names, text.splitlines()), 1):
        out.block(name or tr("argument {number}", number=number), value(problem, line))


def whole_input(out: Console, result: Result) -> None:
    """Say where a sample is, if it has been cut."""
    if result.case.files and not is_small(result.case.input):
        out.note("    " + tr("the whole input is in {file}", file=shown(result.case.files[0])))


def value(problem: Problem, text: bytes) -> list[str]:
    """Lay out an answer, or one argument of a function."""
    if not problem.style.is_called:
        return whole_if_small(text)
    parsed, write = json.loads(text), _writer(problem)
    if is_small(text):
        rows = _rows(parsed, write)
        return rows if len(rows) <= SMALL_LINES else [write(parsed)]
    if not isinstance(parsed, list):
        length = tr_count("({count:,} character)", "({count:,} characters)", len(str(parsed)))
        return [cut(write(parsed), WIDTH), length]
    rows = [cut(row, WIDTH) for row in _rows(parsed[:WIDTH], write)[:LINES]]
    return [*rows, tr_count("({count:,} item in all)", "({count:,} items in all)", len(parsed))]


def _writer(problem: Problem) -> Write:
    return lambda parsed: problem.source.literal(json.dumps(parsed).encode()).decode()


def _rows(parsed: Any, write: Write, least: int = 2) -> list[str]:
    """Write a board, or any list of lists, with a line for each row."""
    if not (isinstance(parsed, list) and len(parsed) >= least and _is_board(parsed)):
        return [write(parsed)]
    # Two words of one length inside a list are a pair, such as a ticket, and seldom a board.
    blocks = [_rows(item, write, least=3) for item in parsed]
    lines = [line for *above, last in blocks for line in (*above, f"{last},")]
    lines[-1] = lines[-1].removesuffix(",") + "]"
    return [f"[{lines[0]}", *(f" {line}" for line in lines[1:])]


def _is_board(items: list[Any]) -> bool:
    if all(isinstance(item, str) for item in items):
        return len(set(map(len, items))) == 1 and len(items[0]) > 1
    return all(isinstance(item, list) for item in items)


def answers(out: Console, problem: Problem, result: Result, may_differ: bool) -> None:
    """Show the expected answer and the solution's. If they `may_differ`, neither is compared."""
    expected, answer = result.case.expected, result.run.answer
    is_compared = expected is not None and not may_differ
    if problem.style.is_called:
        ours, theirs, where = _of_values(problem, result, is_compared)
    else:
        ours, theirs, where = _of_texts(problem, answer, expected or b"", is_compared)
    if expected is not None:
        title = tr("expected (one of the right answers)") if may_differ else tr("expected")
        out.block(title, theirs, "green")
    out.block(tr(TITLES[problem.style].answer), ours, "red")
    if where and out.has_room():
        out.line(f"      {where}")


def _of_values(
    problem: Problem, result: Result, is_compared: bool
) -> tuple[list[str], list[str], str]:
    run, expected, literal = result.run, result.case.expected or b"null", problem.source.literal
    try:
        got = json.loads(run.answer)
    except (ValueError, RecursionError):  # No judge takes such a result.
        return head((run.returned or "").encode() or run.answer), value(problem, expected), ""
    where = _first_different_item(problem, got, json.loads(expected)) if is_compared else ""
    if is_compared and not (is_small(run.answer) and is_small(expected)):
        ours, theirs = literal(run.answer), literal(expected)
        shared = common_prefix(ours, theirs)
        return around(Place(ours, shared)), around(Place(theirs, shared)), where
    # Only the language's own words show a tuple or a set for what it is, but a long result is cut.
    is_odd = run.returned and len(run.answer) <= WIDTH and run.returned != _writer(problem)(got)
    rows = [run.returned or ""] if is_odd else value(problem, run.answer)
    return rows, value(problem, expected), where


def _first_different_item(problem: Problem, got: Any, wanted: Any) -> str:
    place, write = "result", _writer(problem)
    while type(got) is type(wanted) and _has_items(wanted):
        same = [*map(problem.rule.same_value, got, wanted)]
        if all(same):
            return tr(
                "first difference: the length of {place} is {got:,}, where {wanted:,} is expected",
                place=place,
                got=len(got),
                wanted=len(wanted),
            )
        index = same.index(False)
        place, got, wanted = f"{place}[{index}]", got[index], wanted[index]
    return _difference(place, write(got), write(wanted)) if place != "result" else ""


def _has_items(parsed: Any) -> bool:
    return isinstance(parsed, list) or (isinstance(parsed, str) and len(parsed) > SHORT)


def _of_texts(
    problem: Problem, answer: bytes, expected: bytes, is_compared: bool
) -> tuple[list[str], list[str], str]:
    diagnosis, ours, theirs = problem.rule.of_texts(answer, expected)
    if not is_compared or diagnosis.verdict is Verdict.AC:
        return whole_if_small(answer), whole_if_small(expected), ""
    where = _first_different_word(ours, theirs)
    if diagnosis.verdict is Verdict.PE:
        where = tr("first difference ({place}): only spaces or line breaks", place=_place(theirs))
    if all(is_small(one) and one.count(b"\n") <= ANSWER_LINES for one in (answer, expected)):
        is_plain = all(len(one.split()) < 2 and len(one) <= SHORT for one in (answer, expected))
        return whole_if_small(ours.text), whole_if_small(theirs.text), "" if is_plain else where
    return around(ours), around(theirs), where


def _first_different_word(ours: Place, theirs: Place) -> str:
    has_ended = theirs.offset > len(theirs.text)
    return _difference(_place(ours if has_ended else theirs), _word(ours), _word(theirs))


def _difference(place: str, got: str, wanted: str) -> str:
    return tr(
        "first difference ({place}): expected {wanted}, got {got}",
        place=place,
        got=cut(got, 2 * SHORT),
        wanted=cut(wanted, 2 * SHORT),
    )


def _before(place: Place) -> bytes:
    """Return the part of a place's line that comes before it."""
    return place.text[place.text.rfind(b"\n", 0, place.offset) + 1 : place.offset]


def _place(place: Place) -> str:
    line, before = place.text.count(b"\n", 0, place.offset) + 1, _before(place)
    if b" " in before.lstrip():
        return tr("line {line:,}, word {word:,}", line=line, word=len((before + b".").split()))
    if len(before) > SHORT:
        column = len(before.decode(errors="replace")) + 1
        return tr("line {line:,}, character {column:,}", line=line, column=column)
    return tr("line {line:,}", line=line)


def _word(place: Place) -> str:
    """Return the word at a place. Of a long one, return what follows the place."""
    if place.offset > len(place.text):
        return tr("(nothing)")
    start = _before(place).rpartition(b" ")[2]
    rest = re.split(rb"\s", place.text[place.offset : place.offset + WIDTH])[0]
    return visible(("…".encode() if len(start) > SHORT else start) + rest, SHORT + 1)

"""What a command is given: an input for `run` and `add`, or a page for `new` and `draft`."""

import contextlib
import os
import re
from pathlib import Path

from submitkit import judges
from submitkit.core.pasted import Unfinished, awaits_answer, read_case
from submitkit.core.results import Case, is_failed_name
from submitkit.errors import KitError
from submitkit.files import MB, decode, read_stream, shown, with_last_newline
from submitkit.judges.judge import Judge
from submitkit.judges.page import PAGE_MEGABYTES, Page
from submitkit.problem.failed import failed_files, read_failed
from submitkit.problem.problem import Problem
from submitkit.problem.samples import pairs
from submitkit.problem.workspace import Layout, find_solution, solutions_in, workspace
from submitkit.process import kit
from submitkit.process.wire import INPUT_MEGABYTES
from submitkit.referee.terminal import typed_lines
from submitkit.report import starting
from submitkit.report.console import Console
from submitkit.report.excerpt import listed
from submitkit.translation import tr

VALUES = re.compile(
    r"""[,\[{("']"""
)  # A word with one of these, and no such file, is a case itself.


def problem_and_input(name: str | None, given: str | None) -> tuple[Problem, str | None]:
    """Return the problem and its input, which is None for standard input.

    A lone word may be either.
    """
    if name and not given and solutions_in(workspace()) and _is_input(name):
        name, given = None, name
    return Problem(find_solution(name)), None if given == "-" else given


def _is_input(word: str) -> bool:
    """Check whether a lone word names an input.

    A sample of the problem in hand goes before the end of an older problem's name.
    """
    latest = Layout(find_solution(None))
    is_stored = {word, f"sample-{word}"} & pairs(latest.folder).keys() or is_failed_name(word)
    is_sample = bool(is_stored or re.fullmatch("-|[0-9]{1,2}", word))
    try:
        path = find_solution(word)
    except KitError:
        return is_sample or os.path.isfile(word) or bool(VALUES.search(word))
    return is_sample and path != latest.solution and path.stem != word


def named_input(problem: Problem, name: str) -> Case:
    path = Path(name)
    if problem.style.is_called and VALUES.search(name) and not os.path.exists(name):
        return _case(problem, os.fsencode(name), tr("the command line"))
    if not path.exists() or path.is_dir():
        known, stem = pairs(problem.folder), name.removesuffix(".in").removesuffix(".txt")
        for one in filter(known.__contains__, (stem, f"sample-{stem}")):
            cases = [case for case in problem.answered if case.name == one]
            return cases[0] if cases else read_input(problem, known[one][0])._replace(name=one)
        path = problem.folder / name
        if not path.is_file():
            raise KitError(
                tr(
                    "{name}: no such file or sample; {folder} has {samples}",
                    name=name,
                    folder=shown(problem.folder),
                    samples=listed(list(known), 10) or tr("none"),
                )
            )
    return read_input(problem, path)._replace(name=path.name if path.is_file() else tr("input"))


def read_input(problem: Problem, path: Path | None) -> Case:
    """Read an input from a file, or from standard input if there is no path."""
    name = shown(path) if path else tr("standard input")
    return _case(problem, read_stream(path, INPUT_MEGABYTES), name)


def typed_input(problem: Problem) -> Case:
    """Read what is typed, up to Ctrl-D or to a function's last argument."""
    typed, name = b"", tr("standard input")
    for line in typed_lines():
        typed += line
        if problem.arguments is not None and _is_whole(problem, typed, name):
            kit.discard_typed()  # The shell would run whatever else has been pasted.
            break
    return _case(problem, typed, name)


def _is_whole(problem: Problem, typed: bytes, name: str) -> bool:
    """Check whether more lines could add nothing to a function's case."""
    try:
        _case(problem, typed, name)
    except KitError as error:
        return not isinstance(error, Unfinished)
    return not awaits_answer(decode(typed, name))


def with_answer(problem: Problem, case: Case) -> Case:
    """Return the stored case with the same input, wherever this one came from."""
    if case.expected is not None:
        return case
    stored: list[Case] = []
    with contextlib.suppress(KitError):  # `test` says what is wrong with such files.
        stored += problem.answered
    with contextlib.suppress(KitError):
        stored += [read_failed(path, problem.style) for path in failed_files(problem.folder)]
    answered = [one for one in stored if one.expected is not None]
    same = [one for one in answered if one.input.rstrip() == case.input.rstrip()]
    own = [one for one in same if one.name in (case.name, Path(case.name).stem)]
    return [*own, *same, case][0]


def _case(problem: Problem, data: bytes, name: str) -> Case:
    text = with_last_newline(decode(data, name))
    return Case(tr("input"), *read_case(text, name, problem.style, problem.arguments))


def is_url(source: str) -> bool:
    return "://" in source or (judges.of_url(source) is not None and not Path(source).exists())


def download(url: str, tab: str = "python3") -> tuple[Judge | None, Page]:
    from submitkit.judges.fetch import fetch, fetch_through_oj

    judge = judges.of_url(url)
    if judge and judge.problem_urls and re.search(judge.problem_urls, url):
        return judge, fetch(judge, url if "://" in url else f"https://{url}")
    if judge is None or judge.pages is None:
        return judge, fetch_through_oj(url)
    if number := judge.id_in_url(url):
        return judge, fetch(judge, number, tab)
    raise KitError(
        tr(
            "{url}: not a problem's address, which looks like {example}",
            url=url,
            example=judge.url_of("1000"),
        )
    )


def read_page_source(source: str, out: Console) -> tuple[bytes, str]:
    """Return the bytes of a saved or a pasted page, and what to call it."""
    if source != "-":
        return read_stream(Path(source), PAGE_MEGABYTES), shown(Path(source))
    data = _pasted(out) if os.isatty(0) else read_stream(None, PAGE_MEGABYTES)
    return data, tr("the pasted text")


def _pasted(out: Console) -> bytes:
    data = kit.read_pasted(PAGE_MEGABYTES * MB, lambda: starting.asking_for_text(out))
    out.end_line()
    return data

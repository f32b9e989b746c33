"""`new`: a starter, the samples and a checker, from a URL, a saved page, copied text or a name."""

import re
from argparse import Namespace
from pathlib import Path

from submitkit import judges
from submitkit.cli import arguments
from submitkit.draft.notes import Basis
from submitkit.draft.refusal import Unread
from submitkit.draft.written import basis, is_users, write_checker
from submitkit.errors import KitError
from submitkit.judges.page import Page, Signature
from submitkit.judges.read import read_page
from submitkit.problem.catalogue import entry_of_page
from submitkit.problem.problem import Problem
from submitkit.problem.starting import Started, name_for, require_same_problem, start
from submitkit.problem.workspace import (
    Layout,
    language_for,
    solution_path,
    solutions_named,
    workspace,
)
from submitkit.report import starting
from submitkit.report.console import Console
from submitkit.translation import tr

NAME = re.compile(r"\w[\w-]{0,79}")


def main(options: Namespace, out: Console) -> int:
    source, name = options.source.strip(), options.name
    if name is not None and not NAME.fullmatch(name):
        raise KitError(
            tr("--name {name}: a name has only letters, digits, _ and -, 80 at most", name=name)
        )
    if arguments.is_url(source):
        judge, page = arguments.download(source, language_for(workspace(), options.language).tab)
        name, page.url = name or name_for(source), source
    elif NAME.fullmatch(source) and not Path(source).is_file():
        if source.isdigit() and not name:
            raise KitError(
                tr("{number}: which judge? Say boj{number} or programmers_{number}", number=source)
            )
        name, judge = name or source, judges.of_name(source)
        page = Page(signature=Signature([]) if judge and judge.calls_solution else None)
        page.id = (judge and judge.id_in_name(source)) or ""
    else:
        judge, page = read_page(*arguments.read_page_source(source, out))
        if not (name or page.id or page.url):
            raise KitError(
                tr(
                    "the page does not give its number; add `--name {prefix}NUMBER`",
                    prefix=judge.prefix,
                )
            )
        name = name or (name_for(page.url) if page.url else judge.prefix + page.id)
    page.url = (judge and judge.url_of(page.id)) or page.url
    for path in solutions_named(workspace(), name) or [solution_path(workspace(), name)]:
        require_same_problem(Layout(path), page)
    page.id = page.id or (judge and judge.id_in_name(name)) or ""
    page.url = (judge and judge.url_of(page.id)) or page.url
    starting.next_step(out, begin(workspace(), name, page, options.language, out))
    return 0


def begin(root: Path, name: str, page: Page, language: str | None, out: Console) -> Started:
    started = start(root, name, page, language)
    starting.started(out, started)
    add_checker(started, out)
    return started


def add_checker(started: Started, out: Console) -> None:
    """Write a checker if that can be done.

    Whatever goes wrong here, the starter and samples stay.
    """
    page, has_statement = started.page, any(started.page.statement)
    if not (has_statement or entry_of_page(page)):
        return
    if not (has_statement or page.examples):  # A name alone may be that of another problem.
        starting.in_catalogue(out, started)
        return
    from submitkit.cli.catalogue import take_checker  # slow to import, and often not needed

    try:
        problem = Problem(started.path)
        if is_users(problem):
            starting.checker_kept(out, problem, None)
        elif not take_checker(problem, page, out) and has_statement and page.examples:
            _read_checker(problem, page, out)
    except Unread as refusal:
        starting.not_read(out, problem, refusal)
    except (KitError, OSError) as error:
        starting.checker_not_written(out, error)


def _read_checker(problem: Problem, page: Page, out: Console) -> None:
    from submitkit.statement.checkers import read_checker

    if made_from := basis(problem):
        starting.checker_kept(out, problem, made_from)
    else:
        read = read_checker(problem, page)
        write_checker(problem, read.source, Basis.STATEMENT)
        starting.checker_read(out, problem, read.spec, read.source)

"""`new`: a starter, the samples and a checker, from a URL, a saved page, copied text or a name."""

import os
import re
from argparse import Namespace
from pathlib import Path

from submitkit import judges
from submitkit.commands import pages
from submitkit.draft.notes import Basis
from submitkit.draft.refusal import Unread
from submitkit.errors import KitError
from submitkit.judges.page import Page, Signature
from submitkit.judges.read import read_page
from submitkit.problem.naming import name_for, require_same_problem
from submitkit.problem.problem import Problem
from submitkit.problem.starting import Started, start
from submitkit.problem.workspace import Layout, workspace
from submitkit.report import checkers, steps
from submitkit.report.console import Console

NAME = re.compile(r"\w[\w-]{0,79}")


def main(options: Namespace, out: Console) -> int:
    source, name = options.source.strip(), options.name
    if name is not None and not NAME.fullmatch(name):
        raise KitError(f"--name {name}: a name has only letters, digits, _ and -, 80 at most")
    if pages.is_url(source):
        judge, page = pages.download(source)
        name, page.url = name or name_for(source), source
    elif NAME.fullmatch(source) and not Path(source).is_file():
        if source.isdigit() and not name:
            raise KitError(f"{source}: which judge? Say boj{source} or programmers_{source}")
        name, judge = name or source, judges.of_name(source)
        page = Page(signature=Signature([]) if judge and judge.calls_solution else None)
        page.id = (judge and judge.id_in_name(source)) or ""
    else:
        judge, page = read_page(*pages.take(source, out))
        if not (name or page.id or page.url):
            raise KitError(f"the page does not give its number; add --name {judge.prefix}NUMBER")
        name = name or (name_for(page.url) if page.url else judge.prefix + page.id)
    page.url = (judge and judge.url_of(page.id)) or page.url
    require_same_problem(Layout(workspace() / "solutions" / f"{name}.py"), page)
    page.id = page.id or (judge and judge.id_in_name(name)) or ""
    page.url = (judge and judge.url_of(page.id)) or page.url
    steps.next_step(out, begin(workspace(), name, page, out))
    return 0


def begin(root: Path, name: str, page: Page, out: Console) -> Started:
    started = start(root, name, page)
    steps.started(out, started)
    if any(page.statement):
        _add_checker(started, out)
    return started


def _add_checker(started: Started, out: Console) -> None:
    """Whatever goes wrong here, the starter and the samples are written."""
    from submitkit.statement.checkers import basis, read_checker, write_checker

    try:
        problem = Problem(started.path)
        steps.missing_lines(out, problem, started.page)
        if not started.page.examples:
            return
        if os.path.lexists(problem.checker):
            checkers.kept(out, problem, basis(problem))
        else:
            read = read_checker(problem, started.page)
            write_checker(problem, read.source, Basis.STATEMENT)
            checkers.read(out, problem, read.spec, read.source)
    except Unread as refusal:
        checkers.not_read(out, problem, refusal)
    except (KitError, OSError) as error:
        checkers.not_written(out, error)

"""Writing a new problem's starter and samples, without overwriting anything."""

import os
from pathlib import Path
from typing import NamedTuple

from submitkit.files import create
from submitkit.judges import named, of_name, of_url
from submitkit.judges.page import Page
from submitkit.languages.registry import read_solution
from submitkit.problem import samples
from submitkit.problem.page_file import save_page
from submitkit.problem.templates import starter, style_of, template_for
from submitkit.problem.workspace import solution_path


class Started(NamedTuple):
    page: Page
    path: Path
    is_new: bool
    folder: Path
    saved: list[Path]


def start(root: Path, name: str, page: Page) -> Started:
    path, folder = solution_path(root, name), root / "samples" / name
    judge = named(page.judge) or (of_url(page.url) if page.url else of_name(name))
    style = style_of(page)
    known = samples.by_meaning(folder, style)
    missing = [pair for pair in page.examples if style.meaning(pair[0]) not in known]
    template = template_for(root, path.suffix)
    uses_template = os.path.lexists(template) and not (page.signature or path.exists())
    text = starter(
        page, name, judge, read_solution(template) if uses_template else None, path.suffix
    )
    folder.mkdir(parents=True, exist_ok=True)
    try:
        create(path, text.encode())
        is_new = True
    except FileExistsError as error:
        if Path(error.filename) != path:
            raise
        is_new = False
    saved = [samples.save(folder, style, "sample", a.encode(), b.encode()) for a, b in missing]
    if page.examples or page.time.stated or any(page.statement):  # A bare name has no page.
        save_page(folder, page)
    return Started(page, path, is_new, folder, saved)

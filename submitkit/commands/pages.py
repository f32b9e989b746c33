"""A page as `new` and `draft` are given it: a URL, a file, or - for copied text."""

import os
import re
from pathlib import Path

from submitkit import judges
from submitkit.errors import KitError
from submitkit.files import MB, read_stream, shown
from submitkit.judges.judge import Judge
from submitkit.judges.page import PAGE_MEGABYTES, Page
from submitkit.process import kit
from submitkit.report import steps
from submitkit.report.console import Console


def is_url(source: str) -> bool:
    return "://" in source or (judges.of_url(source) is not None and not Path(source).exists())


def download(url: str) -> tuple[Judge | None, Page]:
    from submitkit.judges.fetch import fetch, fetch_through_oj

    judge = judges.of_url(url)
    if judge and judge.problem_urls and re.search(judge.problem_urls, url):
        return judge, fetch(judge, url if "://" in url else f"https://{url}")
    if judge is None or judge.pages is None:
        return judge, fetch_through_oj(url)
    if number := judge.id_in_url(url):
        return judge, fetch(judge, number)
    raise KitError(f"{url}: not a problem's address, which looks like {judge.url_of('1000')}")


def take(source: str, out: Console) -> tuple[bytes, str]:
    """Its bytes, and what to call it."""
    if source != "-":
        return read_stream(Path(source), PAGE_MEGABYTES), shown(Path(source))
    return _pasted(out) if os.isatty(0) else read_stream(None, PAGE_MEGABYTES), "the pasted text"


def _pasted(out: Console) -> bytes:
    data = kit.read_pasted(PAGE_MEGABYTES * MB, lambda: steps.asking_for_text(out))
    out.end_line()
    return data

"""`new`: a starter and the samples, from a URL, a saved page, copied text or a bare name."""

import os
import re
import termios
import tty
from argparse import Namespace
from pathlib import Path

from submitkit import judges
from submitkit.errors import KitError
from submitkit.files import MB, read_stream, shown
from submitkit.judges.judge import Judge
from submitkit.judges.page import PAGE_MEGABYTES, Page, Signature
from submitkit.judges.read import read_page
from submitkit.problem.naming import name_for
from submitkit.problem.starting import start
from submitkit.problem.workspace import workspace
from submitkit.report import steps
from submitkit.report.console import Console

CTRL_D = b"\x04"
NAME = re.compile(r"\w[\w-]{0,79}")


def main(options: Namespace, out: Console) -> int:
    source, name = options.source.strip(), options.name
    if name is not None and not NAME.fullmatch(name):
        raise KitError(f"--name {name}: a name has only letters, digits, _ and -, 80 at most")
    is_url = "://" in source or (judges.of_url(source) is not None and not Path(source).exists())
    is_bare = NAME.fullmatch(source) is not None and not Path(source).is_file()
    if is_url:
        judge, page = _download(source)
        name = name or name_for(source)
    elif is_bare:
        if source.isdigit() and not name:
            raise KitError(f"{source}: which judge? Say boj{source} or programmers_{source}")
        name, judge = name or source, judges.of_name(source)
        page = Page(signature=Signature([]) if judge and judge.calls_solution else None)
        page.id = (judge and judge.id_in_name(source)) or ""
    else:
        judge, page = _read(source, out)
        if not (name or page.id):
            raise KitError(f"the page does not give its number; add --name {judge.prefix}NUMBER")
        name = name or judge.prefix + page.id
    page.id = page.id or (judge and judge.id_in_name(name)) or ""
    page.url = (judge and judge.url_of(page.id)) or (source if is_url else "")
    steps.started(out, start(workspace(), name, page))
    return 0


def _download(url: str) -> tuple[Judge | None, Page]:
    from submitkit.judges.fetch import fetch, fetch_through_oj

    judge = judges.of_url(url)
    if judge is None or judge.pages is None:
        return judge, fetch_through_oj(url)
    if number := judge.id_in_url(url):
        return judge, fetch(judge, number)
    raise KitError(f"{url}: not a problem's address, which looks like {judge.url_of('1000')}")


def _read(source: str, out: Console) -> tuple[Judge, Page]:
    if source != "-":
        return read_page(read_stream(Path(source), PAGE_MEGABYTES), shown(Path(source)))
    data = _pasted(out) if os.isatty(0) else read_stream(None, PAGE_MEGABYTES)
    return read_page(data, "the pasted text")


def _pasted(out: Console) -> bytes:
    """Read without the terminal's line editing, which silently cuts long lines."""
    before, mode, data = termios.tcgetattr(0), termios.tcgetattr(0), b""
    mode[tty.LFLAG] &= ~termios.ICANON
    mode[tty.CC][termios.VMIN], mode[tty.CC][termios.VTIME] = 1, 0
    try:
        termios.tcsetattr(0, termios.TCSANOW, mode)
        steps.asking_for_text(out)
        while len(data) <= PAGE_MEGABYTES * MB and (chunk := os.read(0, 1 << 16)):
            data += chunk
            if CTRL_D in chunk:
                break
    finally:
        termios.tcsetattr(0, termios.TCSAFLUSH, before)
    out.end_line()
    return data.partition(CTRL_D)[0]

"""What a problem's page said, kept in a hidden file beside the samples.

A paste over the starter loses its header, and this file outlives that. It has header lines too, but
its limits are those that the page states, before any allowance for a language:

    Judge: BOJ
    Time limit: 2 s
    Time limit for Java 11: 3 s
    Memory limit: 128 MB
    Memory limit for any language: 128 MB
    Statement: read
"""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from submitkit.core.header import HEADER_LINES, Header, parse_header
from submitkit.errors import KitError
from submitkit.files import create, decode, read_bytes, shown
from submitkit.judges import named
from submitkit.judges.page import Page, StatedLimit
from submitkit.problem.templates import rule_lines, url_line
from submitkit.translation import tr

PAGE_FILE = ".page"
FACT = re.compile(r"(Judge|Statement): ?(.*)")
OWN_LIMIT = re.compile(r"(Time|Memory) limit for (.+?): ?(.*)")  # that of one language
FIELDS = {"Time": HEADER_LINES["seconds"], "Memory": HEADER_LINES["megabytes"]}


class PageFacts(NamedTuple):
    header: Header = Header()
    judge: str = ""  # its name
    time: StatedLimit = StatedLimit()
    memory: StatedLimit = StatedLimit()
    lacks_statement: bool = False  # If so, the page may have had a rule for answers.


def save_page(folder: Path, page: Page) -> None:
    """Write what a page says. Only a whole page replaces what an earlier one said."""
    path = folder / PAGE_FILE
    if any(page.statement) and page.time.stated:
        path.unlink(missing_ok=True)
    if not os.path.lexists(path):
        create(path, "".join(f"{line}\n" for line in _lines(page)).encode())


def _lines(page: Page) -> Iterator[str]:
    if page.judge:
        yield f"Judge: {page.judge}"
    yield from url_line(page.url)
    for kind, limit, unit in ("Time", page.time, "s"), ("Memory", page.memory, "MB"):
        if limit.stated:
            yield f"{kind} limit: {limit.stated:.15g} {unit}"
        for language, amount in limit.by_language.items():
            yield f"{kind} limit for {language}: {amount:.15g} {unit}"
    yield from rule_lines(page, named(page.judge))
    yield f"Statement: {'read' if any(page.statement) else 'unseen'}"


def read_page_file(folder: Path) -> PageFacts:
    path = folder / PAGE_FILE
    if not os.path.lexists(path):
        return PageFacts()
    name = shown(path)
    lines = [" ".join(line.split()) for line in decode(read_bytes(path, 1), name).split("\n")]
    header, facts = parse_header("\n".join(lines), name), {}
    by_language: dict[str, dict[str, float]] = {kind: {} for kind in FIELDS}
    for line in filter(None, lines):
        if fact := FACT.fullmatch(line):
            facts[fact[1]] = fact[2]
        elif (own := OWN_LIMIT.fullmatch(line)) and (amount := FIELDS[own[1]].read(own[3])):
            by_language[own[1]][own[2]] = amount
        elif not any(known.match(line) for known in HEADER_LINES.values()):
            raise KitError(
                tr(
                    "{file}: cannot read `{text:.80}`; correct it, or delete it",
                    file=name,
                    text=line,
                )
            )
    return PageFacts(
        header,
        facts.get("Judge", ""),
        StatedLimit(header.seconds, by_language["Time"]),
        StatedLimit(header.megabytes, by_language["Memory"]),
        lacks_statement=facts.get("Statement") == "unseen",
    )

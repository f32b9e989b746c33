"""A problem as the Competitive Companion extension sends it."""

import json
from typing import Any

from submitkit.judges import of_url
from submitkit.judges.page import MOST_EXAMPLES, WANTS_FILES, Page, StatedLimit, as_file

URL_LENGTH = 2000


def read_problem(body: bytes) -> Page:
    """Raises ValueError for anything that is not such a problem."""
    try:
        sent = json.loads(body)
        page = Page(title=_text(sent["name"]), url=_text(sent["url"]).strip())
        if type(sent["tests"]) is not list or len(sent["tests"]) > MOST_EXAMPLES:
            raise ValueError("not a list of tests")
        tests = [(_text(test["input"]), _text(test["output"])) for test in sent["tests"]]
        streams = [sent.get(side, {}).get("type", "std") for side in ("input", "output")]
        wants_files = not all(stream.startswith("std") for stream in streams)
    except (LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError("not a problem") from error
    if not 0 < len(page.url) <= URL_LENGTH:
        raise ValueError("no address")
    if judge := of_url(page.url):
        page.judge, page.id = judge.name, judge.id_in_url(page.url) or ""
    page.time = StatedLimit(round(_limit(sent.get("timeLimit")) / 1000, 6) or None)
    page.memory = StatedLimit(round(_limit(sent.get("memoryLimit")), 6) or None)
    page.is_interactive = bool(sent.get("interactive"))
    if not page.is_interactive:  # else the tests are transcripts
        page.examples = [(as_file(given), as_file(answer)) for given, answer in tests]
    if wants_files:
        page.warnings.append(WANTS_FILES)
    return page


def _text(value: Any) -> str:
    if type(value) is not str or "\0" in value:
        raise ValueError("not text")
    value.encode()  # half a surrogate pair could not be saved
    return value.replace("\r\n", "\n")


def _limit(value: Any) -> float:
    """0 where the extension found none."""
    if value and not (type(value) in (int, float) and 0.1 <= value < 1e8):
        raise ValueError("not a limit")
    return float(value or 0)

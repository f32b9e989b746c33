"""Draw text that matches a regular expression, by walking the tree from Python's own parser."""

from __future__ import annotations

import re
import string
from functools import lru_cache
from typing import Any

from submitkit.describe.drawing import Drawing, NoRoom
from submitkit.describe.readers import TEXT

PARSER = vars(re).get("_parser") or vars(re)["sre_parse"]  # It was renamed in Python 3.11.
MOST_REPEATS = 100  # the limit for a `*` or a `+`
# `.`, `\w` and `[^a]` draw from these. White space is made only where a pattern asks for it.
PLAIN = string.ascii_lowercase + string.ascii_uppercase + string.digits + string.punctuation
CATEGORIES = {"DIGIT": "d", "WORD": "w", "SPACE": "s", "NOT_DIGIT": "D", "NOT_WORD": "W"}


def draw(chooser: Drawing, pattern: str) -> str:
    text = _text(chooser, _parsed(pattern), {})
    if not re.fullmatch(pattern, text):  # Anchors and lookarounds are met only by luck.
        raise NoRoom(TEXT.fault(text, pattern))
    return text


@lru_cache(maxsize=256)
def _parsed(pattern: str) -> Any:
    return PARSER.parse(pattern)


def _text(chooser: Drawing, nodes: Any, groups: dict[int, str]) -> str:
    return "".join([_piece(chooser, str(kind), detail, groups) for kind, detail in nodes])


def _piece(chooser: Drawing, kind: str, detail: Any, groups: dict[int, str]) -> str:
    if kind == "LITERAL":
        return chr(detail)
    if letters := _alphabet(kind, detail):
        return str(chooser.option(letters))
    if kind == "BRANCH":
        return _text(chooser, detail[1][chooser.number(0, len(detail[1]) - 1)], groups)
    if kind == "SUBPATTERN":
        groups[detail[0]] = _text(chooser, detail[-1], groups)
        return groups[detail[0]]
    if kind == "GROUPREF":
        return groups.get(detail, "")
    if kind.endswith("REPEAT"):
        low, high, body = detail
        high = max(low, MOST_REPEATS) if high == PARSER.MAXREPEAT else high
        letters = _alphabet(str(body[0][0]), body[0][1]) if len(body) == 1 else ""
        if letters:
            chooser.before_word(low, high, letters)
        count = chooser.number(low, high) if high <= 1 else chooser.size(low, high)
        if letters:
            return "".join(chooser.options(count, letters))
        chooser.spend(count)
        return "".join([_text(chooser, body, groups) for _ in range(count)])
    return ""


def _alphabet(kind: str, detail: Any) -> str:
    """Return the letters that a node can match, or "" if it is no choice of one letter."""
    if kind in ("ANY", "NOT_LITERAL"):
        return PLAIN.replace(chr(detail or 0), "")
    return _members(tuple(detail)) if kind == "IN" else ""


@lru_cache(maxsize=256)
def _members(items: tuple[Any, ...]) -> str:
    letters = ""
    for kind, detail in items:
        if str(kind) == "LITERAL":
            letters += chr(detail)
        elif str(kind) == "RANGE":
            letters += "".join(map(chr, range(detail[0], detail[1] + 1)))
        elif str(kind) == "CATEGORY":
            code = CATEGORIES.get(str(detail).partition("_")[2], "S")
            letters += "".join(re.findall(f"\\{code}", PLAIN + " "))
    if str(items[0][0]) == "NEGATE":
        return "".join(letter for letter in PLAIN if letter not in letters)
    return "".join(dict.fromkeys(letters))

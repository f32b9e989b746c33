"""What a solution says about itself: the lines of its first docstring or comment."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, NamedTuple

from submitkit.core.notes import Note, Reason, note
from submitkit.core.style import STYLES, Style
from submitkit.errors import KitError
from submitkit.judges.judge import Interpreter
from submitkit.translation import tr

QUANTITY = r"(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})"
TIME_UNITS = {"ms": 0.001, "s": 1, "sec": 1, "second": 1, "seconds": 1, "초": 1}
MEMORY_UNITS = {"kb": 1 / 1024, "mb": 1, "mib": 1, "gb": 1024, "gib": 1024}
DEFAULT_SECONDS, DEFAULT_MEGABYTES = 10, 1024
MAY_DIFFER, ANY_CASE, EXACT = "may differ", "any case", "exact"


@dataclass(frozen=True)
class Header:
    url: str = ""
    seconds: float | None = None
    megabytes: float | None = None
    tolerance: Decimal | None = None
    style: Style | None = None
    python: Interpreter | None = None
    answers: frozenset[str] = frozenset()
    has_efficiency_test: bool = False

    def over(self, page: "Header") -> "Header":
        """Return these lines, with the page's where these are silent. Its limits are not taken."""
        is_exact = EXACT in self.answers
        tolerance = page.tolerance if self.tolerance is None and not is_exact else self.tolerance
        return replace(
            self,
            url=self.url or page.url,
            tolerance=tolerance,
            style=self.style or page.style,
            answers=self.answers if is_exact else self.answers | page.answers,
            has_efficiency_test=self.has_efficiency_test or page.has_efficiency_test,
        )


def _amount(text: str, units: dict[str, float]) -> float | None:
    match = re.fullmatch(rf"{QUANTITY} *(\w+)", text.lower())
    amount = float(match[1]) * units.get(match[2], 0) if match else 0
    return amount or None


def _tolerance(text: str) -> Decimal | None:
    """Read a tolerance.

    One of 1 or more has lost its minus sign, and would pass nearly anything.
    """
    text = re.sub(r"^10 *(\^|\*\*) *-", "1e-", text)
    is_number = re.fullmatch(r"(\d{1,9}(\.\d+)?|\.\d+)([eE]-?\d\d?)?", text)
    return Decimal(text) if is_number and Decimal(text) < 1 else None


def _python(text: str) -> Interpreter | None:
    match = re.fullmatch(r"(pypy ?)?3\.(\d\d?)(\.\d+)?|pypy ?3?", text.lower())
    version = (3, int(match[2])) if match and match[2] else None
    return Interpreter(version, is_pypy="pypy" in text.lower()) if match else None


def _answers(text: str) -> frozenset[str] | None:
    ways = frozenset(" ".join(way.split()) for way in text.lower().rstrip(".").split(","))
    return ways if ways <= {MAY_DIFFER, ANY_CASE, EXACT} else None


class HeaderLine(NamedTuple):
    label: str  # a pattern
    read: Callable[[str], Any]  # None for a bad value
    example: str  # It is shown in backticks, which it closes and opens between several.
    near: str = ""  # a pattern for the same thing, said in another way or place

    def match(self, text: str) -> re.Match[str] | None:
        return re.match(rf"[ \t]*({self.label})[ \t]*:(.*)", text, re.I)


HEADER_LINES = {
    "url": HeaderLine("url", str, ""),
    "seconds": HeaderLine(
        "time[ _-]?limit",
        lambda text: _amount(text, TIME_UNITS),
        "Time limit: 2 s",
        r"(time[ _-]?limits?|시간 ?제한|제한 ?시간|\bTL\b)(\W*\d|[\s\S]{0,60}?\d *(m?s\b|sec|초))",
    ),
    "megabytes": HeaderLine(
        "memory[ _-]?limit",
        lambda text: _amount(text, MEMORY_UNITS),
        "Memory limit: 128 MB",
        r"(mem(ory)?[ _-]?limits?|메모리 ?제한|제한 ?메모리|\bML\b)"
        r"(\W*\d|[\s\S]{0,60}?\d *[kmg]i?b)",
    ),
    "tolerance": HeaderLine("tolerance", _tolerance, "Tolerance: 1e-6", r"(tolerance|오차)\W*\d"),
    "style": HeaderLine(
        "style",
        lambda text: STYLES.get(text.lower()),
        "Style: stdin` / `Style: function` / `Style: interactive",
        r"\bstyle\W+(stdin|function|interactive)",
    ),
    "python": HeaderLine(
        "python", _python, "Python: 3.11` / `Python: pypy3", r"\bpython[ *]*[:=][ *]*(3\.\d|pypy)"
    ),
    "has_efficiency_test": HeaderLine(
        r"efficiency test(?=[ \t]*:[ \t]*yes\b)",  # With other words, it is the user's own note.
        bool,
        "Efficiency test: yes",
    ),
    "answers": HeaderLine(
        "answers",
        _answers,
        "Answers: may differ` / `Answers: any case",
        r"\banswers?\W+(may differ|any case)|^[ \t]*answers[ \t]*:",
    ),
}


def parse_header(lines: str, name: str) -> Header:
    """Read the header lines of the file with that name."""
    values: dict[str, Any] = {}
    for text in lines.split("\n"):
        for field, line in HEADER_LINES.items():
            if not (match := line.match(text)):
                continue
            value = line.read(match[2].strip())
            if field == "answers":  # They add up; and prose may well start with that word.
                values[field] = values.get(field, frozenset()) | (value or frozenset())
            elif value is None:
                raise KitError(
                    tr(
                        "{file}: cannot read `{text:.80}`; write it as `{example}`",
                        file=name,
                        text=text.strip(),
                        example=line.example,
                    )
                )
            elif values.setdefault(field, value) != value and field != "url":
                raise KitError(
                    tr("{file}: two `{label}` lines disagree; keep one", file=name, label=match[1])
                )
    return Header(**values)


def unread_lines(name: str, remarks: str, header: Header) -> Iterator[Note]:
    """Warn of each header line that a file's comments seem to mean, and that it lacks."""
    for field, line in HEADER_LINES.items():
        is_open = line.near and getattr(header, field) == getattr(Header, field)
        if is_open and (found := re.search(line.near, remarks, re.I | re.M)):
            said = remarks[remarks.rfind("\n", 0, found.start()) + 1 :].partition("\n")[0]
            yield note(
                Reason.UNREAD_HEADER_LINE, name=name, said=said.strip(), example=line.example
            )

"""What a solution says about itself: the lines of its docstring."""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from submitkit.errors import KitError
from submitkit.problem.source import Source
from submitkit.problem.style import STYLES, Style

NUMBER = r"(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})"
LINE = re.compile(
    r"[ \t]*(url|time[ _-]?limit|memory[ _-]?limit|tolerance|style|python)[ \t]*:(.*)", re.I
)
DOCSTRING = re.compile(r"""^[ru]?(\"{3}|'{3})(.*?)\1""", re.S | re.M | re.I)
TIME_UNITS = {"ms": 0.001, "s": 1, "sec": 1, "second": 1, "seconds": 1, "초": 1}
MEMORY_UNITS = {"kb": 1 / 1024, "mb": 1, "mib": 1, "gb": 1024, "gib": 1024}


@dataclass(frozen=True)
class Header:
    url: str = ""
    seconds: float = 10
    megabytes: float = 1024
    tolerance: Decimal | None = None
    style: Style | None = None
    python: tuple[int, int] | None = None


def _amount(text: str, units: dict[str, float]) -> float | None:
    match = re.fullmatch(rf"{NUMBER} *(\w+)", text.lower())
    return float(match[1]) * units.get(match[2], 0) or None if match else None


def _tolerance(text: str) -> Decimal | None:
    text = re.sub(r"^10 *(\^|\*\*) *-", "1e-", text)
    return Decimal(text) if re.fullmatch(rf"{NUMBER}([eE]-?\d\d?)?", text) else None


def _version(text: str) -> tuple[int, int] | None:
    match = re.fullmatch(r"3\.(\d\d?)(\.\d+)?", text)
    return (3, int(match[1])) if match else None


# line → its field, its reader (None for a bad value), an example
FIELDS: dict[str, tuple[str, Callable[[str], Any], str]] = {
    "url": ("url", str, ""),
    "timelimit": ("seconds", lambda text: _amount(text, TIME_UNITS), "Time limit: 2 s"),
    "memorylimit": ("megabytes", lambda text: _amount(text, MEMORY_UNITS), "Memory limit: 128 MB"),
    "tolerance": ("tolerance", _tolerance, "Tolerance: 1e-6"),
    "style": ("style", lambda text: STYLES.get(text.lower()), "Style: stdin` or `Style: function"),
    "python": ("python", _version, "Python: 3.11"),
}


def read_header(source: Source) -> Header:
    values: dict[str, Any] = {}
    for line in _docstring(source).split("\n"):
        if match := LINE.match(line):
            field, read, example = FIELDS[re.sub("[ _-]", "", match[1].lower())]
            value = read(match[2].strip())
            if value is None:
                raise KitError(
                    f"{source.name}: cannot read `{line.strip():.80}`; write it as `{example}`"
                )
            if values.setdefault(field, value) != value and field != "url":
                raise KitError(f"{source.name}: two `{match[1]}` lines disagree; keep one")
    return Header(**values)


def _docstring(source: Source) -> str:
    """The first top-level string, so that an import above it does not lift the limits."""
    for node in source.tree.body:
        match node:
            case ast.Expr(ast.Constant(str(text))):
                return text
    found = DOCSTRING.search(source.text) if source.broken_line else None
    return found[2] if found else ""

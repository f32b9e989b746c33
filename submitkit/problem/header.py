"""What a solution says about itself: the lines of its docstring."""

import ast
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from submitkit.errors import KitError

NUMBER = r"(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})"
LINE = re.compile(
    r"[ \t]*(url|time[ _-]?limit|memory[ _-]?limit|tolerance|style|python)[ \t]*:(.*)", re.I
)
DOCSTRING = re.compile(r"""^[ru]?(\"{3}|'{3})(.*?)\1""", re.S | re.M | re.I)
SECONDS = {"ms": 0.001, "s": 1, "sec": 1, "second": 1, "seconds": 1, "초": 1}
MEGABYTES = {"kb": 1 / 1024, "mb": 1, "mib": 1, "gb": 1024, "gib": 1024}


@dataclass(frozen=True)
class Header:
    url: str = ""
    seconds: float = 10
    megabytes: float = 1024
    tolerance: Decimal | None = None
    style: str | None = None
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
    "timelimit": ("seconds", lambda text: _amount(text, SECONDS), "Time limit: 2 s"),
    "memorylimit": ("megabytes", lambda text: _amount(text, MEGABYTES), "Memory limit: 128 MB"),
    "tolerance": ("tolerance", _tolerance, "Tolerance: 1e-6"),
    "style": (
        "style",
        lambda text: text.lower() if text.lower() in ("stdin", "function") else None,
        "Style: stdin` or `Style: function",
    ),
    "python": ("python", _version, "Python: 3.11"),
}


def parse(source: str) -> ast.Module | None:
    """The syntax tree, or None if this Python cannot read the source (the judge's still may)."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def read_header(source: str, tree: ast.Module | None, name: str) -> Header:
    values: dict[str, Any] = {}
    for line in _docstring(source, tree).split("\n"):
        if match := LINE.match(line):
            field, read, example = FIELDS[re.sub("[ _-]", "", match[1].lower())]
            value = read(match[2].strip())
            if value is None:
                raise KitError(f"{name}: cannot read `{line.strip():.80}`; write it as `{example}`")
            if values.setdefault(field, value) != value and field != "url":
                raise KitError(f"{name}: two `{match[1]}` lines disagree; keep one")
    return Header(**values)


def _docstring(source: str, tree: ast.Module | None) -> str:
    """The first top-level string, so that an import above it does not lift the limits."""
    if tree is None:
        match = DOCSTRING.search(source)
        return match[2] if match else ""
    for node in tree.body:
        match node:
            case ast.Expr(ast.Constant(str(text))):
                return text
    return ""


def defines_solution(source: str, tree: ast.Module | None) -> bool:
    if tree is None:
        return bool(re.search(r"^(def +solution\b|solution *=)", source, re.M))
    nodes: list[ast.AST] = [*tree.body]
    for node in nodes:
        match node:
            case ast.FunctionDef("solution") | ast.Name("solution", ast.Store()):
                return True
            case ast.Assign() | ast.AnnAssign() | ast.If() | ast.Try() | ast.ExceptHandler():
                nodes += ast.iter_child_nodes(node)
    return False

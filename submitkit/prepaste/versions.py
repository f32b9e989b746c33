"""Syntax and library newer than the judge's Python, each with its fix."""

import ast
import io
import re
import sys
import tokenize
import warnings
from collections.abc import Iterator
from functools import cache

import vermin

from submitkit.prepaste.finding import Advice, at_line
from submitkit.prepaste.gaps import gap
from submitkit.problem.reach import Reach
from submitkit.problem.source import Source
from submitkit.process.interpreters import Version

Need = tuple[int, Version, str]  # line, version, feature

FIXES = {
    "lcm": "write a * b // math.gcd(a, b)",
    "gcd": "use functools.reduce(math.gcd, numbers)",
    "bit_count": 'write bin(x).count("1")',
    "removeprefix": "write s[len(p):] if s.startswith(p) else s",
    "removesuffix": "write s[: len(s) - len(p)] if s.endswith(p) else s",
    "cache": "use @functools.lru_cache(maxsize=None)",
    "pairwise": "write zip(a, a[1:])",
    "total": "write sum(counter.values())",
    "bisect": "search a list of the keys instead",
    "strict": "leave out strict=",
    "byte order": 'pass the length and "big"',
    "annotation": "start the file with `from __future__ import annotations`, or drop it",
    "attern matching": "use if and elif",
    "dict union": "write {**a, **b}, or a.update(b)",
    "without parentheses": "add the parentheses",
    "f-string": "compute the value before the f-string, or use the other kind of quotes",
}


def too_new(reach: Reach, judges: Version, oldest: Version | None = None) -> Iterator[Advice]:
    """What only `oldest` lacks is a warning, since the judge is not known to be so old."""
    text, oldest = reach.source.text, oldest or judges
    gaps = [need for node in reach.nodes() for need in _missed(reach.source, node)]
    skipped = {node.lineno for node in reach.skipped if isinstance(node, ast.stmt | ast.expr)}
    excused = skipped | {
        node.lineno
        for node in reach.nodes()
        if reach.guarded(node, "version_info|hasattr", "ImportError|ModuleNotFound|AttributeError")
    }
    needs = [need for need in (*_by_vermin(text), *gaps) if need[0] not in excused]
    reported = set()
    for line, version, feature in *needs, *_syntax(text, oldest), *_f_strings(text):
        fix = next((fix for word, fix in FIXES.items() if word in feature), "")
        if version > oldest and (line, fix or version) not in reported:
            reported.add((line, fix or version))
            is_sure = version > judges
            theirs = "has {}.{}".format(*judges) if is_sure else "may have {}.{}".format(*oldest)
            what = "{} needs Python {}.{}, and the judge {}".format(feature, *version, theirs)
            yield at_line(line, what, fix or "write it the older way", is_warning=not is_sure)


@cache
def _by_vermin(text: str) -> list[Need]:
    config = vermin.Config()
    config.set_verbose(3)
    config.set_format(vermin.formats.from_name("parsable"))
    config.set_parse_comments(False)
    visitor = vermin.visit(text, config)
    report = visitor.output_text() if hasattr(visitor, "output_text") else ""
    rows = re.findall(r"^[^:]*:(\d+):\d*:[^:]*:3\.(\d+):(.*)", report, re.M)
    return [
        (int(line), (3, int(minor)), re.sub(r"^'(.*)'( member)?$", r"\1", feature))
        for line, minor, feature in rows
    ]


def _missed(source: Source, node: ast.stmt | ast.expr) -> Iterator[Need]:
    if found := gap(source, node):
        yield node.lineno, *found
    if isinstance(node, ast.Name) and source.dotted(node) == node.id:
        for module in source.starred:  # vermin does not follow `from math import *`
            for _, version, feature in _by_vermin(f"from {module} import {node.id}"):
                yield node.lineno, version, feature


def _syntax(text: str, judges: Version) -> Iterator[Need]:
    """What the judge cannot even compile, wherever it stands."""
    for minor in range(sys.version_info.minor - 1, judges[1] - 1, -1):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                ast.parse(text, feature_version=(3, minor))
        except SyntaxError as error:
            feature = re.sub(r" (is|are) only supported.*", "", error.msg)
            found = [line for line, _, name in _by_vermin(text) if feature.lower() in name]
            yield next(iter(found), error.lineno or 1), (3, minor + 1), feature
            return


def _f_strings(text: str) -> Iterator[Need]:
    """Python 3.12 lets the braces hold the enclosing quotes, a backslash, a comment or a break."""
    quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        kind = tokenize.tok_name[token.type]
        enclosing = quotes[:-1] if kind in ("FSTRING_MIDDLE", "FSTRING_END") else quotes
        for quote in enclosing:
            is_break = kind == "COMMENT" or (kind == "NL" and len(quote) == 1)
            if quote in token.string or "\\" in token.string or is_break:
                yield token.start[0], (3, 12), "this f-string"
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            quotes.pop()

"""Syntax and library newer than the judge's Python: what vermin sees, and what it misses."""

import ast
import io
import re
import sys
import tokenize
import warnings
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import vermin

from submitkit.core.notes import Advice, at_line
from submitkit.languages.python.interpreters import Version
from submitkit.languages.python.reach import Reach
from submitkit.languages.python.source import ParsedSource
from submitkit.translation import tr, translatable


class Feature(NamedTuple):
    version: Version  # the first that has it
    name: str = "{code}"  # a message
    code: str = ""  # or what vermin or the parser calls it


Need = tuple[int, Feature]  # with its line

# These are the uses that vermin misses.
METHODS = {"bit_count": (3, 10), "removeprefix": (3, 9), "removesuffix": (3, 9)}
GENERIC = re.compile(r"list|dict|set|frozenset|tuple|type|(collections|queue|re)\.\w+(\.\w+)?")
TYPES = {"int", "float", "str", "bytes", "bool", "list", "dict", "set", "tuple"}
BISECT = re.compile(r"(bisect\.)?(bisect|insort)(_left|_right)?")
FIXES = {  # by a word in the English name of a feature
    "lcm": translatable("write a * b // math.gcd(a, b)"),
    "gcd": translatable("use functools.reduce(math.gcd, numbers)"),
    "bit_count": translatable('write bin(x).count("1")'),
    "removeprefix": translatable("write s[len(p):] if s.startswith(p) else s"),
    "removesuffix": translatable("write s[: len(s) - len(p)] if s.endswith(p) else s"),
    "cache": translatable("use @functools.lru_cache(maxsize=None)"),
    "pairwise": translatable("write zip(a, a[1:])"),
    "total": translatable("write sum(counter.values())"),
    "bisect": translatable("search a list of the keys instead"),
    "strict": translatable("leave out strict="),
    "byte order": translatable('pass the length and "big"'),
    "annotation": translatable(
        "start the file with `from __future__ import annotations`, or drop it"
    ),
    "attern matching": translatable("use if and elif"),
    "dict union": translatable("write {**a, **b}, or a.update(b)"),
    "without parentheses": translatable("add the parentheses"),
    "f-string": translatable(
        "compute the value before the f-string, or use the other kind of quotes"
    ),
}
JUDGE_LACKS = translatable("{feature} needs Python {version}, and the judge has {theirs}")
JUDGE_MAY_LACK = translatable("{feature} needs Python {version}, and the judge may have {theirs}")
ANNOTATION, TYPE = translatable("the annotation {code:.40}"), translatable("the type {code:.40}")


def too_new(reach: Reach, judges: Version, oldest: Version | None = None) -> Iterator[Advice]:
    """Yield each use of a newer Python. It is only a warning if `oldest` alone lacks it."""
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
    for line, feature in *needs, *_syntax(text, oldest), *_f_strings(text):
        english = feature.name.format(code=feature.code)
        fix = next((fix for word, fix in FIXES.items() if word in english), "")
        if feature.version > oldest and (line, fix or feature.version) not in reported:
            reported.add((line, fix or feature.version))
            is_sure = feature.version > judges
            what = tr(
                JUDGE_LACKS if is_sure else JUDGE_MAY_LACK,
                feature=tr(feature.name, code=feature.code),
                version="{}.{}".format(*feature.version),
                theirs="{}.{}".format(*(judges if is_sure else oldest)),
            )
            fix = tr(fix) or tr("write it the older way")
            yield at_line(line, what, fix, is_warning=not is_sure)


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
        (int(line), Feature((3, int(minor)), code=re.sub(r"^'(.*)'( member)?$", r"\1", name)))
        for line, minor, name in rows
    ]


def _missed(source: ParsedSource, node: ast.stmt | ast.expr) -> Iterator[Need]:
    if found := gap(source, node):
        yield node.lineno, found
    if isinstance(node, ast.Name) and source.dotted(node) == node.id:
        for module in source.starred:  # vermin does not follow `from math import *`
            for _, feature in _by_vermin(f"from {module} import {node.id}"):
                yield node.lineno, feature


def _syntax(text: str, judges: Version) -> Iterator[Need]:
    """Yield what the judge cannot even compile, wherever it stands."""
    for minor in range(sys.version_info.minor - 1, judges[1] - 1, -1):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                ast.parse(text, feature_version=(3, minor))
        except SyntaxError as error:
            name = re.sub(r" (is|are) only supported.*", "", error.msg)
            found = [line for line, feature in _by_vermin(text) if name.lower() in feature.code]
            yield next(iter(found), error.lineno or 1), Feature((3, minor + 1), code=name)
            return


def _f_strings(text: str) -> Iterator[Need]:
    """Yield f-strings whose braces hold their quotes, a backslash, a comment or a line break."""
    quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        kind = tokenize.tok_name[token.type]
        enclosing = quotes[:-1] if kind in ("FSTRING_MIDDLE", "FSTRING_END") else quotes
        for quote in enclosing:
            is_break = kind == "COMMENT" or (kind == "NL" and len(quote) == 1)
            if quote in token.string or "\\" in token.string or is_break:
                yield token.start[0], Feature((3, 12), translatable("this f-string"))
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            quotes.pop()


def gap(source: ParsedSource, node: ast.AST) -> Feature | None:
    """Return the newer feature that this node uses, if vermin would miss it."""
    match node:
        case ast.Attribute(_, name) if name in METHODS and name not in source.members:
            return Feature(METHODS[name], code=f".{name}()")
        case ast.Call():
            return _call(source, node)
        case ast.For(_, ast.Tuple() as items) if _is_bare_star(items):
            return Feature((3, 9), translatable("* without parentheses after `in`"))
        case ast.Subscript(_, ast.Tuple() as items) if _is_bare_star(items):
            return Feature((3, 11), translatable("* without parentheses in an index"))
        case ast.Subscript(value, _, ast.Load()):
            place = _evaluated(source, node)
            # In an annotation `list` is the type, even if a parameter has that name too.
            name = source.dotted(value) or (ast.unparse(value) if place == ANNOTATION else "")
            if place and GENERIC.fullmatch(name):
                return Feature((3, 9), place, ast.unparse(node))
        case ast.BinOp(left, ast.BitOr(), right) | ast.AugAssign(left, ast.BitOr(), right):
            if _is_dict(source, left):
                return Feature((3, 9), translatable("dict union"))
            is_type = any(source.dotted(side) in TYPES for side in (left, right))
            if (place := _evaluated(source, node)) and (is_type or place == ANNOTATION):
                return Feature((3, 10), place, ast.unparse(node))
    return None


def _call(source: ParsedSource, call: ast.Call) -> Feature | None:
    function, method = source.dotted(call.func), getattr(call.func, "attr", "")
    keywords = {keyword.arg for keyword in call.keywords}
    stars = [argument.value for argument in call.args if isinstance(argument, ast.Starred)]
    if method == "total" and not call.args and method not in source.members:
        return Feature((3, 10), code="Counter.total()")
    if method in ("from_bytes", "to_bytes") and method not in source.members:
        is_given = len(call.args) > 1 or stars or keywords & {"byteorder", None}
        name = translatable("{code} without a byte order")
        return None if is_given else Feature((3, 11), name, method)
    if function in ("math.gcd", "gcd"):  # gcd(*numbers) is the trap; gcd(*(a, b)) is fine
        count = len(call.args) + sum(len(getattr(star, "elts", ())) - 1 for star in stars)
        name = translatable("math.gcd of other than two numbers")
        return None if count == 2 else Feature((3, 9), name)
    if BISECT.fullmatch(function) and "key" in keywords:
        return Feature((3, 10), translatable("bisect with a key"))
    return None


def _is_bare_star(items: ast.Tuple) -> bool:
    has_star = any(isinstance(item, ast.Starred) for item in items.elts)
    first = items.elts[0] if has_star else None
    return first is not None and (items.lineno, items.col_offset) == (
        first.lineno,
        first.col_offset,
    )


def _is_dict(source: ParsedSource, node: ast.expr) -> bool:
    makers = "dict", "collections.defaultdict", "collections.OrderedDict"
    return all(
        isinstance(value, ast.Dict | ast.DictComp)
        or (isinstance(value, ast.Call) and source.dotted(value.func) in makers)
        for value in source.values_of(node)
    )


def _evaluated(source: ParsedSource, node: ast.AST) -> str:
    """Say what kind of expression this is if Python evaluates it, or else say nothing."""
    ancestry = [*source.ancestry(node)]
    for child, parent in ancestry:
        if child in (getattr(parent, "annotation", None), getattr(parent, "returns", None)):
            scopes = (up for _, up in ancestry if isinstance(up, ast.FunctionDef | ast.ClassDef))
            is_local = (
                isinstance(parent, ast.AnnAssign) and type(next(scopes, None)) is ast.FunctionDef
            )
            is_lazy = "__future__.annotations" in source.aliases.values()
            return "" if is_local or is_lazy else ANNOTATION
    return TYPE

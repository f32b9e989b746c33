"""Syntax and library newer than the judge's Python: vermin's findings, and those that it misses."""

import ast
import io
import re
import tokenize
import warnings
from collections.abc import Iterator

import vermin

from submitkit.prepaste.code import Code
from submitkit.prepaste.finding import Finding

Version = tuple[int, int]
Need = tuple[int, Version, str]  # line, version, feature

METHODS = {"bit_count": (3, 10), "removeprefix": (3, 9), "removesuffix": (3, 9)}
GENERIC = re.compile(r"list|dict|set|frozenset|tuple|type|(collections|queue|re)\.\w+(\.\w+)?")
TYPES = {"int", "float", "str", "bytes", "bool", "list", "dict", "set", "tuple"}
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
    "f-string": "compute the value before the f-string, or use the other kind of quotes",
}


def too_new(code: Code, source: str, judges: Version) -> Iterator[Finding]:
    gaps = [need for node in code.reached() for need in _gaps(code, node)]
    excused = code.skipped | {
        node.lineno
        for node in code.reached()
        if code.guarded(node, "version_info|hasattr", "ImportError|ModuleNotFound|AttributeError")
    }
    needs = [need for need in (*_by_vermin(source), *gaps) if need[0] not in excused]
    reported = set()
    for line, version, feature in *needs, *_syntax(source, judges), *_f_strings(source):
        fix = next((fix for word, fix in FIXES.items() if word in feature), "")
        if version > judges and (line, fix or version) not in reported:
            reported.add((line, fix or version))
            what = "{} needs Python {}.{}, and the judge has {}.{}".format(
                feature, *version, *judges
            )
            yield Finding(line, what, fix or "write it the older way")


def _by_vermin(source: str) -> Iterator[Need]:
    config = vermin.Config()
    config.set_verbose(3)
    config.set_format(vermin.formats.from_name("parsable"))
    config.set_parse_comments(False)
    visitor = vermin.visit(source, config)
    report = visitor.output_text() if hasattr(visitor, "output_text") else ""
    for line, minor, feature in re.findall(r"^[^:]*:(\d+):\d*:[^:]*:3\.(\d+):(.*)", report, re.M):
        yield int(line), (3, int(minor)), re.sub(r"^'(.*)'( member)?$", r"\1", feature)


def _gaps(code: Code, node: ast.stmt | ast.expr) -> Iterator[Need]:
    line = node.lineno
    match node:
        case ast.Attribute(_, name) if name in METHODS and name not in code.own:
            yield line, METHODS[name], f".{name}()"
        case ast.Call(ast.Attribute(_, "total"), []) if "total" not in _own_methods(code):
            yield line, (3, 10), "Counter.total()"
        case ast.Call(ast.Attribute(_, "from_bytes" | "to_bytes" as name), arguments, keywords):
            is_open = any(isinstance(argument, ast.Starred) for argument in arguments)
            is_given = is_open or any(keyword.arg in ("byteorder", None) for keyword in keywords)
            if len(arguments) < 2 and not is_given and name not in _own_methods(code):
                yield line, (3, 11), f"{name} without a byte order"
        case ast.Call(function, arguments) if code.dotted(function) in ("math.gcd", "gcd"):
            if len(arguments) != 2 and not (len(arguments) == 1 and _is_pair(arguments[0])):
                yield line, (3, 9), "math.gcd of other than two numbers"
        case ast.Name(name, ast.Load()) if code.starred and code.dotted(node) == name:
            for module in code.starred:
                for _, version, feature in _by_vermin(f"from {module} import {name}"):
                    yield line, version, feature
        case ast.Subscript(value, _, ast.Load()) if GENERIC.fullmatch(code.dotted(value)):
            if place := _evaluated(code, node):
                yield line, (3, 9), f"the {place} {ast.unparse(node):.40}"
        case ast.BinOp(left, ast.BitOr(), right):
            is_type = any(code.dotted(side) in TYPES for side in (left, right))
            if (place := _evaluated(code, node)) and (is_type or place == "annotation"):
                yield line, (3, 10), f"the {place} {ast.unparse(node):.40}"


def _own_methods(code: Code) -> set[str]:
    classes = (node for node in code.nodes if isinstance(node, ast.ClassDef))
    return {
        part.name for node in classes for part in node.body if isinstance(part, ast.FunctionDef)
    }


def _is_pair(node: ast.expr) -> bool:
    """gcd(*(a, b)) is fine; gcd(*numbers) is the trap."""
    return isinstance(node, ast.Starred) and len(getattr(node.value, "elts", ())) == 2


def _evaluated(code: Code, node: ast.AST) -> str:
    """ "annotation" or "type" for an expression that Python evaluates, else nothing."""
    ancestry = [*code.ancestry(node)]
    for child, parent in ancestry:
        if child in (getattr(parent, "annotation", None), getattr(parent, "returns", None)):
            scopes = (up for _, up in ancestry if isinstance(up, ast.FunctionDef | ast.ClassDef))
            is_local = (
                isinstance(parent, ast.AnnAssign) and type(next(scopes, None)) is ast.FunctionDef
            )
            is_lazy = "__future__.annotations" in code.imported.values()
            return "" if is_local or is_lazy else "annotation"
    return "type"


def _syntax(source: str, judges: Version) -> Iterator[Need]:
    """What the judge cannot even compile, wherever it stands."""
    for minor in range(20, judges[1] - 1, -1):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                ast.parse(source, feature_version=(3, minor))
        except SyntaxError as error:
            feature = re.sub(r" (is|are) only supported.*", "", error.msg)
            found = [line for line, _, name in _by_vermin(source) if feature.lower() in name]
            yield next(iter(found), error.lineno or 1), (3, minor + 1), feature
            return


def _f_strings(source: str) -> Iterator[Need]:
    """Python 3.12 lets the braces hold the enclosing quotes, a backslash, a comment or a break."""
    quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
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

"""What a solution takes from this machine: packages, neighbouring files, a file of input."""

import ast
import re
import sys
from collections.abc import Iterator

from submitkit.prepaste.finding import Finding
from submitkit.prepaste.reach import Reach
from submitkit.problem.source import Source

ADDED = {"tomllib"}  # to the standard library since 3.10, the oldest Python that runs the kit
REMOVED = {
    (3, 12): "asynchat asyncore distutils imp smtpd",
    (3, 13): "aifc audioop cgi cgitb chunk crypt imghdr lib2to3 mailcap nis nntplib ossaudiodev"
    " pipes sndhdr spwd sunau telnetlib uu xdrlib",
}
OPENERS = re.compile(r"((io|os|codecs|builtins)\.)?open|(io\.)?FileIO|fileinput\.input")
STANDARD_STREAM = re.compile(
    r"[012]|False|True|.*\.fileno\(\)|'/dev/(std\w+|null|fd/\d)'|os\.devnull|'-'"
)
ABOUT_THE_MACHINE = r"exists|is_?file|environ|getenv|argv|platform|isatty|getcwd|os\.name|getuser"


def foreign_imports(reach: Reach, judges: tuple[int, int] | None) -> Iterator[Finding]:
    removed = (names.split() for version, names in REMOVED.items() if judges and judges >= version)
    gone, path = {name for names in removed for name in names}, reach.source.path
    standard = {*sys.stdlib_module_names, *ADDED, *" ".join(REMOVED.values()).split()} - gone
    for node in reach.nodes():
        for name in reach.source.imported_by(node):
            top = name.partition(".")[0]
            if top in (*standard, "?") or reach.guarded(
                node, "version_info", "ImportError|ModuleNotFound"
            ):
                continue
            places = (folder / f"{top}{end}" for folder in path.parents[:2] for end in ("", ".py"))
            if not top or any(place.exists() for place in places):
                what, fix = "a neighbouring file", "paste what you need of it into this file"
            else:
                what, fix = "not in the judge's standard library", "solve it without that package"
            is_guarded = reach.guarded(node, ABOUT_THE_MACHINE, "ImportError")
            yield Finding(node.lineno, f"import {name}: {what}", fix, is_guarded)


def local_input(reach: Reach) -> Iterator[Finding]:
    for node in reach.nodes():
        if what := _local_source(reach.source, node):
            is_guarded = reach.guarded(node, ABOUT_THE_MACHINE, "FileNotFound|OSError|IOError")
            fix = "make sure that the judge skips this line" if is_guarded else "remove the line"
            yield Finding(node.lineno, what, f"{fix}; the judge gives input on stdin", is_guarded)


def _local_source(source: Source, node: ast.AST) -> str:
    match node:
        case ast.Assign([target], ast.Call(function, [text])):
            is_stdin = ast.unparse(target) in ("sys.stdin", "stdin")
            is_fixed = re.match(r"(\w+ )?b?['\"]", source.spelled_out(text))
            if is_stdin and is_fixed and source.dotted(function) in ("io.StringIO", "io.BytesIO"):
                return "standard input is replaced by fixed text"
        case ast.Call() if file := _opened(source, node):
            for one in source.values_of(file):
                if not _is_stream(source, one):
                    return f"{ast.unparse(one):.80} is a local file"
    return ""


def _opened(source: Source, call: ast.Call) -> ast.expr | None:
    """What the call opens, if it opens something."""
    if OPENERS.fullmatch(source.dotted(call.func)):
        named = (keyword.value for keyword in call.keywords if keyword.arg in ("file", "files"))
        return next(iter([*call.args, *named]), None)
    match call.func:
        case ast.Attribute(path, "read_text" | "read_bytes" | "open"):
            if "Path" in source.spelled_out(path):
                return path.args[0] if isinstance(path, ast.Call) and path.args else path
    return None


def _is_stream(source: Source, file: ast.expr) -> bool:
    """On the judge, that is: `"in.txt" if exists("in.txt") else 0` is one."""
    if isinstance(file, ast.IfExp) and re.search(ABOUT_THE_MACHINE, source.spelled_out(file.test)):
        return _is_stream(source, file.body) or _is_stream(source, file.orelse)
    return bool(STANDARD_STREAM.fullmatch(ast.unparse(file)))


def prints(reach: Reach) -> Iterator[Finding]:
    for node in reach.nodes():
        if isinstance(node, ast.Call) and reach.source.dotted(node.func) in (
            "print",
            "sys.stdout.write",
        ):
            fix = "remove it: printing is slow, and too much of it fails the test"
            yield Finding(node.lineno, "a debugging print", fix, True)

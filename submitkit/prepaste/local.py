"""What a solution takes from this machine: a file, or fixed text in place of its input."""

import ast
import re
from collections.abc import Iterator

from submitkit.prepaste.finding import Advice, at_line
from submitkit.problem.reach import Reach
from submitkit.problem.reading import READERS, means_to_read
from submitkit.problem.source import Source, identifiers, word

OPENERS = re.compile(r"((io|os|codecs|builtins)\.)?open|(io\.)?FileIO|fileinput\.input")
STANDARD_STREAM = re.compile(
    r"[012]|False|True|.*\.fileno\(\)|'/dev/(std\w+|null|fd/\d)'|os\.devnull|'-'"
)
ABOUT_THE_MACHINE = (
    r"exists|is_?file|environ|getenv|argv|platform|isatty|getcwd|os\.name|getuser|implementation"
)


def local_input(reach: Reach, has_read: bool | None, is_windows: bool) -> Iterator[Advice]:
    source, found = reach.source, []
    spare = reach.idle | reach.only_through(set(_fallbacks(source, is_windows)))
    for node in reach.nodes():
        for what, file in _local_sources(reach, node):
            is_off = reach.guarded(node, ABOUT_THE_MACHINE, "FileNotFound|OSError|IOError")
            is_off |= has_read is not False and (node in spare or file in spare)
            is_off |= bool(has_read) and _replaces_input(source, node)
            fix = "make sure that the judge skips this line" if is_off else "remove the line"
            found.append(
                at_line(node.lineno, what, f"{fix}; the judge gives input on stdin", is_off)
            )
    yield from found
    if has_read is False and not found:
        # A few answers need no input, but then the source has no word for reading it either.
        lines = [node.lineno for node in reach.nodes() if word(node) in READERS]
        fix = "read standard input, and remove any example that is written into the source"
        what = "it never reads the input that it is given"
        yield at_line(min(lines, default=1), what, fix, is_warning=not means_to_read(reach))


def _fallbacks(source: Source, is_windows: bool) -> Iterator[ast.AST]:
    """The `except` branches, but for those that Windows takes since it has no /dev/stdin."""
    for node in source.nodes:
        if isinstance(node, ast.Try):
            texts = (source.spelled_out(statement) for statement in node.body)
            if not (is_windows and any("'/dev/" in text for text in texts)):
                yield from node.handlers


def _replaces_input(source: Source, node: ast.stmt | ast.expr) -> bool:
    """Whether it would take the place of standard input, before any input could decide that.

    If the runs read the real input, then whatever switch this is under is off.
    """
    calls = (call for call in source.nodes if isinstance(call, ast.Call))
    reads = [call.lineno for call in calls if word(call.func) in ("input", "read", "readline")]
    statements = [up for up, _ in source.ancestry(node) if isinstance(up, ast.stmt)]
    around = [up for up in statements[:2] if up is statements[0] or isinstance(up, ast.If)]
    is_first = node.lineno <= min(reads, default=node.lineno)
    return is_first and bool(identifiers(list(around)) & {"stdin", "input"})


def _local_sources(reach: Reach, node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    """What the node takes from this machine, and where that is named."""
    source = reach.source
    match node:
        case ast.Assign([target], ast.Call(function, [text])):
            is_stdin = ast.unparse(target) in ("sys.stdin", "stdin")
            is_fixed = re.match(r"(\w+ )?b?['\"]", source.spelled_out(text))
            if is_stdin and is_fixed and source.dotted(function) in ("io.StringIO", "io.BytesIO"):
                yield "standard input is replaced by fixed text", text
        case ast.Call() if file := _opened(source, node):
            for one in source.values_of(file):
                if not _is_stream(reach, one):
                    yield f"{ast.unparse(one):.80} is a local file", one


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


def _is_stream(reach: Reach, file: ast.expr) -> bool:
    """On the judge, that is: `"in.txt" if exists("in.txt") else 0` is one."""
    if isinstance(file, ast.IfExp):
        options = [one for one in (file.body, file.orelse) if one not in reach.skipped]
        if len(options) == 1 or re.search(ABOUT_THE_MACHINE, reach.source.spelled_out(file.test)):
            return any(_is_stream(reach, one) for one in options)
    return bool(STANDARD_STREAM.fullmatch(ast.unparse(file)))


def prints(reach: Reach) -> Iterator[Advice]:
    for node in reach.nodes():
        if isinstance(node, ast.Call) and reach.source.dotted(node.func) in (
            "print",
            "sys.stdout.write",
        ):
            fix = "remove it: printing is slow, and too much of it fails the test"
            yield at_line(node.lineno, "a debugging print", fix, True)

"""Reading a solution for what would work here and fail on the judge."""

import ast
import json
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from submitkit.core.header import Header
from submitkit.core.notes import Advice, at_line
from submitkit.errors import KitError
from submitkit.judges import named
from submitkit.judges.judge import UNKNOWN, Interpreter
from submitkit.languages.language import too_long
from submitkit.languages.python.interpreters import Python
from submitkit.languages.python.reach import READERS, Reach, built_modules, means_to_read
from submitkit.languages.python.source import (
    PYPY_MODULES,
    STANDARD_MODULES,
    ParsedSource,
    identifiers,
    word,
)
from submitkit.languages.python.submission import Submission
from submitkit.languages.python.versions import too_new
from submitkit.process.jobs import PACKAGES
from submitkit.translation import tr

# These checks are pure Python, so a newer interpreter can run them from where they are.
ELSEWHERE = (
    f"import sys; sys.path += sys.argv[3:]; import {__name__} as it; it.main(*sys.argv[1:3])"
)
OPENERS = re.compile(r"((io|os|codecs|builtins)\.)?open|(io\.)?FileIO|fileinput\.input")
STANDARD_STREAM = re.compile(
    r"[012]|False|True|.*\.fileno\(\)|'/dev/(std\w+|null|fd/\d)'|os\.devnull|'-'"
)
ABOUT_THE_MACHINE = (
    r"exists|is_?file|environ|getenv|argv|platform|isatty|getcwd|os\.name|getuser|implementation"
)
REMOVED = {
    (3, 12): "asynchat asyncore distutils imp smtpd",
    (3, 13): "aifc audioop cgi cgitb chunk crypt imghdr lib2to3 mailcap nis nntplib ossaudiodev"
    " pipes sndhdr spwd sunau telnetlib uu xdrlib",
}
NOT_ON_PYPY = {"tracemalloc"}
UNIX_ONLY = re.compile(
    r"resource|fcntl|posix|pwd|grp|termios|tty|pty|readline|curses|syslog"
    r"|os\.(fork|forkpty|wait[34]?|pread|pwrite|sysconf|uname|getuid|nice|sched_\w+)"
    r"|signal\.(alarm|pause|[gs]etitimer|SIG(ALRM|VTALRM|PROF|KILL|PIPE|USR[12])|ITIMER_\w+)"
    r"|mmap\.(PROT|MAP)_\w+|/dev/(std\w+|fd/\d)"
)


def examine(submission: Submission, python: Python, has_read: bool | None = None) -> list[Advice]:
    """Lint a solution. `has_read` says whether it read its input when it ran, if that is known."""
    source, judges = submission.source, submission.interpreter
    if source.broken_line and python.version > sys.version_info[:2]:
        return _examine_under(python, submission, has_read)
    if source.broken_line:
        name = judges.name if judges.version else python.name
        what = tr("this is not valid syntax in {python}", python=name)
        return [at_line(source.broken_line, what, tr("correct it, or write it the older way"))]
    try:
        reach = submission.reach
        found = {*too_long(source.text, submission.judge), *foreign_imports(reach, submission)}
        found.update(local_input(reach, has_read, submission.judge.is_windows))
        found.update(too_new(reach, judges.version, judges.oldest) if judges.version else ())
        found.update(unix_only(reach, submission) if submission.judge.is_windows else ())
        found.update(prints(reach) if submission.is_called else ())
    except RecursionError:
        what = tr("this is nested too deeply to be examined")
        return [at_line(1, what, tr("split long expressions"))]
    return _grouped(found)


def _grouped(found: set[Advice]) -> list[Advice]:
    """Give each piece of advice once, with all its lines."""
    lines: dict[Advice, tuple[int, ...]] = {}
    for advice in sorted(found, key=lambda one: (one.lines, one)):
        kind = advice._replace(lines=())
        lines[kind] = lines.get(kind, ()) + advice.lines
    return [kind._replace(lines=numbers) for kind, numbers in lines.items()]


def _examine_under(python: Python, submission: Submission, has_read: bool | None) -> list[Advice]:
    """Lint under a newer interpreter, for syntax that the kit's own Python does not know."""
    paths = [PACKAGES, *(path for path in sys.path if "-packages" in path)]
    source, asked = submission.source, submission.header.python or Interpreter()
    facts = submission.judge.name, asked.version, asked.is_pypy, submission.is_called
    arguments = [str(source.path), json.dumps([python, has_read, *facts]), *paths]
    done = subprocess.run(
        [python.path, "-I", "-S", "-c", ELSEWHERE, *arguments], capture_output=True
    )
    if done.returncode:
        raise KitError(
            tr(
                "{file}, line {line}: the kit's own Python cannot parse this, so imports and files"
                " went unchecked; install the kit on {python}",
                file=source.name,
                line=source.broken_line,
                python=python.name,
            )
        )
    return [Advice(what, fix, tuple(at), *rest) for what, fix, at, *rest in json.loads(done.stdout)]


def main(path: str, facts: str) -> None:
    python, has_read, judge, version, is_pypy, is_called = json.loads(facts)
    this = Python._make(python)._replace(version=sys.version_info[:2])
    header = Header(python=Interpreter(version and tuple(version), is_pypy))
    submission = Submission(ParsedSource(Path(path)), named(judge) or UNKNOWN, header, is_called)
    print(json.dumps(examine(submission, this, has_read)))


def local_input(reach: Reach, has_read: bool | None, is_windows: bool) -> Iterator[Advice]:
    source, found = reach.source, []
    spare = reach.idle | reach.only_through(set(_fallbacks(source, is_windows)))
    for node in reach.nodes():
        for what, file in _local_sources(reach, node):
            is_off = reach.guarded(node, ABOUT_THE_MACHINE, "FileNotFound|OSError|IOError")
            is_off |= has_read is not False and (node in spare or file in spare)
            is_off |= bool(has_read) and _replaces_input(source, node)
            if is_off:
                fix = tr("make sure that the judge skips this line; the judge gives input on stdin")
            else:
                fix = tr("remove the line; the judge gives input on stdin")
            found.append(at_line(node.lineno, what, fix, is_off))
    yield from found
    if has_read is False and not found:
        # A few answers need no input, but then the source has no word for reading it either.
        lines = [node.lineno for node in reach.nodes() if word(node) in READERS]
        fix = tr("read standard input, and remove any example that is written into the source")
        what = tr("it never reads the input that it is given")
        yield at_line(min(lines, default=1), what, fix, is_warning=not means_to_read(reach))


def _fallbacks(source: ParsedSource, is_windows: bool) -> Iterator[ast.AST]:
    """Yield the `except` branches, but for those that Windows takes since it has no /dev/stdin."""
    for node in source.nodes:
        if isinstance(node, ast.Try):
            texts = (source.spelled_out(statement) for statement in node.body)
            if not (is_windows and any("'/dev/" in text for text in texts)):
                yield from node.handlers


def _replaces_input(source: ParsedSource, node: ast.stmt | ast.expr) -> bool:
    """Check whether a node would replace standard input, before any input could decide that.

    If the runs read the real input, then whatever switch this is under is off.
    """
    calls = (call for call in source.nodes if isinstance(call, ast.Call))
    reads = [call.lineno for call in calls if word(call.func) in ("input", "read", "readline")]
    statements = [up for up, _ in source.ancestry(node) if isinstance(up, ast.stmt)]
    around = [up for up in statements[:2] if up is statements[0] or isinstance(up, ast.If)]
    is_first = node.lineno <= min(reads, default=node.lineno)
    return is_first and bool(identifiers(list(around)) & {"stdin", "input"})


def _local_sources(reach: Reach, node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    """Yield what the node takes from this machine, and where that is named."""
    source = reach.source
    match node:
        case ast.Assign([target], ast.Call(function, [text])):
            is_stdin = ast.unparse(target) in ("sys.stdin", "stdin")
            is_fixed = re.match(r"(\w+ )?b?['\"]", source.spelled_out(text))
            if is_stdin and is_fixed and source.dotted(function) in ("io.StringIO", "io.BytesIO"):
                yield tr("standard input is replaced by fixed text"), text
        case ast.Call() if file := _opened(source, node):
            for one in source.values_of(file):
                if not _is_stream(reach, one):
                    yield tr("{file:.80} is a local file", file=ast.unparse(one)), one


def _opened(source: ParsedSource, call: ast.Call) -> ast.expr | None:
    """Return what the call opens, if it opens something."""
    if OPENERS.fullmatch(source.dotted(call.func)):
        named = (keyword.value for keyword in call.keywords if keyword.arg in ("file", "files"))
        return next(iter([*call.args, *named]), None)
    match call.func:
        case ast.Attribute(path, "read_text" | "read_bytes" | "open"):
            if "Path" in source.spelled_out(path):
                return path.args[0] if isinstance(path, ast.Call) and path.args else path
    return None


def _is_stream(reach: Reach, file: ast.expr) -> bool:
    """Check whether a file is a stream on the judge, as `"in" if exists("in") else 0` is."""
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
            fix = tr("remove it: printing is slow, and too much of it fails the test")
            yield at_line(node.lineno, tr("a debugging print"), fix, True)


def foreign_imports(reach: Reach, submission: Submission) -> Iterator[Advice]:
    offered, judge = _offered(submission), submission.judge
    for node in reach.nodes():
        for name in reach.source.imported_by(node):
            top = name.partition(".")[0]
            if top in offered or reach.guarded(node, "version_info", "ImportError|ModuleNotFound"):
                continue
            is_warning = reach.guarded(node, ABOUT_THE_MACHINE, "ImportError")
            folders = submission.source.path.parents[:2]
            places = (folder / f"{top}{end}" for folder in folders for end in ("", ".py"))
            if not top or any(place.exists() for place in places):
                what = tr("this is a file of yours, which the judge does not have")
                fix = tr("paste what you need of it into this file")
            elif top in judge.unpromised:
                what = tr("{judge} may not have it", judge=judge.name)
                fix = tr("run the examples there first")
                is_warning = True
            elif top in PYPY_MODULES and judge.pypy:
                what, fix = tr("only PyPy has it"), tr("submit as PyPy, and add `Python: pypy3`")
            else:
                python = submission.interpreter.name
                what = tr("not in {python} on {judge}", python=python, judge=judge.name)
                fix = tr("solve it without that package")
            yield at_line(node.lineno, f"import {name}: {what}", fix, is_warning)


def _offered(submission: Submission) -> set[str]:
    interpreter = submission.interpreter
    modules = {*STANDARD_MODULES, *interpreter.packages, "?"}
    modules |= built_modules(submission.source, submission.judge)
    for version, names in REMOVED.items():
        if interpreter.version and interpreter.version >= version:
            modules -= set(names.split())
        else:
            modules |= set(names.split())
    return (modules | PYPY_MODULES) - NOT_ON_PYPY if interpreter.is_pypy else modules


def unix_only(reach: Reach, submission: Submission) -> Iterator[Advice]:
    source, judge = reach.source, submission.judge.name
    for node, name in unix_uses(source, reach.nodes()):
        errors = "OSError|FileNotFound" if "/" in name else "ImportError|ModuleNotFound"
        errors += "|AttributeError" if "." in name else ""
        if not reach.guarded(node, f"hasattr|{ABOUT_THE_MACHINE}", errors):
            fix = tr("use open(0) or sys.stdin") if "/" in name else tr("remove it")
            what = tr("{name}: {judge} runs Windows, which lacks it", name=name, judge=judge)
            yield at_line(node.lineno, what, fix)
    names = reach.names
    has_own_stack = "stack_size" in names and not submission.interpreter.is_pypy
    if "setrecursionlimit" in names and not has_own_stack:
        for function in _recursive(reach):
            what = tr(
                "{name} is recursive, and deep recursion is known to crash on {judge}",
                name=function.name,
                judge=judge,
            )
            fix = tr("if it can go thousands of calls deep, use a loop with a stack of your own")
            yield at_line(function.lineno, what, fix, is_warning=True)


def unix_uses(
    source: ParsedSource, nodes: Iterable[ast.AST]
) -> Iterator[tuple[ast.stmt | ast.expr, str]]:
    for node in nodes:
        if isinstance(node, ast.stmt | ast.expr):
            yield from ((node, name) for name in _uses(source, node) if UNIX_ONLY.fullmatch(name))


def _uses(source: ParsedSource, node: ast.AST) -> list[str]:
    """Return the modules, their members and the paths that this node names."""
    match node:
        case ast.ImportFrom(module, aliases):
            return [str(module), *(f"{module}.{alias.name}" for alias in aliases)]
        case ast.Attribute():
            return [source.dotted(node)]
        case ast.Name(name) if source.dotted(node) == name:
            return [f"{module}.{name}" for module in source.starred]
        case ast.Constant(str(text)) if text.startswith("/"):
            return [text]
    return source.imported_by(node)


def _recursive(reach: Reach) -> Iterator[ast.FunctionDef]:
    """Yield the functions that can come to call themselves. One that yields is driven by a loop."""
    functions = [
        node
        for node in reach.nodes()
        if isinstance(node, ast.FunctionDef) and node.name in reach.names
    ]
    calls = {
        function.name: identifiers([n.func for n in ast.walk(function) if isinstance(n, ast.Call)])
        for function in functions
        if not any(isinstance(node, ast.Yield) for node in ast.walk(function))
    }
    for function in functions:
        reached = list(calls.get(function.name, ()))
        for name in reached:
            reached += calls.get(name, set()).difference(reached)
        if function.name in reached:
            yield function

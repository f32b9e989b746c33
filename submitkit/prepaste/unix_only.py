"""What works on Linux and macOS, and not on Windows."""

import ast
import re
from collections.abc import Iterable, Iterator

from submitkit.prepaste.finding import Advice, at_line
from submitkit.prepaste.local import ABOUT_THE_MACHINE
from submitkit.problem.problem import Problem
from submitkit.problem.reach import Reach
from submitkit.problem.source import Source, identifiers

UNIX_ONLY = re.compile(
    r"resource|fcntl|posix|pwd|grp|termios|tty|pty|readline|curses|syslog"
    r"|os\.(fork|forkpty|wait[34]?|pread|pwrite|sysconf|uname|getuid|nice|sched_\w+)"
    r"|signal\.(alarm|pause|[gs]etitimer|SIG(ALRM|VTALRM|PROF|KILL|PIPE|USR[12])|ITIMER_\w+)"
    r"|mmap\.(PROT|MAP)_\w+|/dev/(std\w+|fd/\d)"
)


def unix_only(reach: Reach, problem: Problem) -> Iterator[Advice]:
    source, judge = reach.source, problem.judge.name
    for node, name in unix_uses(source, reach.nodes()):
        errors = "OSError|FileNotFound" if "/" in name else "ImportError|ModuleNotFound"
        errors += "|AttributeError" if "." in name else ""
        if not reach.guarded(node, f"hasattr|{ABOUT_THE_MACHINE}", errors):
            fix = "use open(0) or sys.stdin" if "/" in name else "remove it"
            yield at_line(node.lineno, f"{name}: {judge} runs Windows, which lacks it", fix)
    names = reach.names
    has_own_stack = "stack_size" in names and not problem.interpreter.is_pypy
    if "setrecursionlimit" in names and not has_own_stack:
        for function in _recursive(reach):
            what = f"{function.name} is recursive, and deep recursion is known to crash on {judge}"
            fix = "if it can go thousands of calls deep, use a loop with a stack of your own"
            yield at_line(function.lineno, what, fix, is_warning=True)


def unix_uses(
    source: Source, nodes: Iterable[ast.AST]
) -> Iterator[tuple[ast.stmt | ast.expr, str]]:
    for node in nodes:
        if isinstance(node, ast.stmt | ast.expr):
            yield from ((node, name) for name in _uses(source, node) if UNIX_ONLY.fullmatch(name))


def _uses(source: Source, node: ast.AST) -> list[str]:
    """The modules, their members and the paths that this node names."""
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
    """The functions that can come to call themselves. One that yields is driven by a loop."""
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

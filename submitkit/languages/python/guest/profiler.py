"""Sampling which line of a solution is running. The samples survive its being killed."""

from __future__ import annotations

import _thread
import ast
import atexit
import builtins
import os
import signal
import sys
import time
from types import CodeType, FrameType

from submitkit.languages.python.guest.rewriting import compile_with, statement

INTERVAL = 0.002


def compile_with_pauses(text: str, path: str) -> CodeType:
    """Compile with a call on each line, as Python handles a signal only at calls and loops' ends.

    The time of `if x in long_list` would go to some later line, so each line gets a call.
    """

    def around(parent: ast.AST, node: ast.stmt) -> list[ast.stmt]:
        head = getattr(parent, "test", None) or getattr(parent, "target", None)
        before = [statement("__pause__()", head)] if head and node in firsts else []
        return [*before, node, *([statement("__pause__()", node)] if is_simple(node) else [])]

    tree = ast.parse(text, path)
    branches = [node for node in ast.walk(tree) if isinstance(node, (ast.If, ast.While, ast.For))]
    for node in branches:  # a test that fails needs its call too
        node.orelse = node.orelse or [statement("pass", node)]
    firsts = {block[0] for node in branches for block in (node.body, node.orelse)}
    vars(builtins)["__pause__"] = sys.getswitchinterval  # any quick function written in C
    return compile_with(tree, path, around)


def is_simple(node: ast.AST) -> bool:
    is_call = isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant)
    return is_call or isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete))


def start(path: str, record: str) -> None:
    samples = os.open(f"{record}/profile", os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    main, before = _thread.get_ident(), time.monotonic()

    def innermost(frame: FrameType | None) -> FrameType | None:
        while frame and frame.f_code.co_filename != path:
            frame = frame.f_back
        return frame

    def sample(_: int, interrupted: FrameType | None) -> None:
        nonlocal before
        # Where there is another thread, the main one is only waiting for it.
        others = [frame for thread, frame in sys._current_frames().items() if thread != main]
        frame, now = (
            next(filter(None, map(innermost, [*others, interrupted])), None),
            time.monotonic(),
        )
        if frame:
            line, function = frame.f_lineno or frame.f_code.co_firstlineno, frame.f_code.co_name
            os.write(samples, f"{line} {now - before} {function}\n".encode())
        before = now
        signal.setitimer(signal.ITIMER_REAL, INTERVAL)

    signal.signal(signal.SIGALRM, sample)
    signal.setitimer(signal.ITIMER_REAL, INTERVAL)
    atexit.register(signal.signal, signal.SIGALRM, signal.SIG_IGN)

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

INTERVAL = 0.002


def compile_with_pauses(text: str, path: str) -> CodeType:
    """Python handles a signal only at calls and at the ends of loops.

    The time of `if x in long_list` would go to some later line, so each line gets a call.
    """

    def pause(node: ast.AST) -> list[ast.stmt]:
        call = ast.parse("__pause__()").body
        for part in ast.walk(call[0]):
            ast.copy_location(part, getattr(node, "test", None) or getattr(node, "target", node))
        return call

    tree = ast.parse(text, path)
    for parent in list(ast.walk(tree)):
        for field in "body", "orelse":
            body = getattr(parent, field, None)
            if isinstance(body, list):
                after = [[node, *pause(node)] if is_simple(node) else [node] for node in body]
                first = pause(parent) if isinstance(parent, (ast.If, ast.While, ast.For)) else []
                body[:] = first + [node for nodes in after for node in nodes]
    vars(builtins)["__pause__"] = sys.getswitchinterval  # any quick function written in C
    return compile(tree, path, "exec", dont_inherit=True)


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

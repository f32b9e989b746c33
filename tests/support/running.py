"""Run a Python source on many inputs in one process, which is far quicker than a process each."""

import contextlib
import inspect
import io
import math
import multiprocessing
import os
import resource
import signal
import sys
import tempfile
import threading
import time
from typing import NamedTuple

from submitkit.core.values import allow_digits

LIMIT = 10  # seconds of processor time for one input
SMALL_SECONDS = 1  # for all the small inputs of one source
LATE = "TLE"


class Case(NamedTuple):
    title: str
    given: bytes
    expected: bytes


class Late(BaseException):
    pass


def _on_alarm(*_):
    raise Late


def called(loaded, code, given, limit=LIMIT):
    """Return a source's answer in new globals, or the name of its error; and its time.

    Code that was compiled under the name "script" reads standard input. Any other has a `solution`.
    """
    signal.signal(signal.SIGPROF, _on_alarm)
    arguments, is_script = loaded.values.arguments(given), code.co_filename == "script"
    try:
        signal.setitimer(signal.ITIMER_PROF, limit)
        began = time.thread_time()
        result = _printed(code, given) if is_script else _returned(code, arguments)
        seconds = time.thread_time() - began
        allow_digits(0)
        return loaded.values.as_answer(result), seconds
    except (Late, Exception, SystemExit) as error:
        return LATE if isinstance(error, Late) else f"{type(error).__name__}: {error}", limit
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _returned(code, arguments):
    names = {"__name__": "solution"}
    with contextlib.redirect_stdout(io.StringIO()):
        exec(code, names)
        return names["solution"](*arguments)


def _printed(code, given):
    with tempfile.TemporaryFile() as file:
        file.write(given)
        file.seek(0)
        # The last run may have closed descriptor 0, in which case this file has it for now.
        spare = os.dup(file.fileno())
    os.dup2(spare, 0)
    os.close(spare)
    sys.stdin = os.fdopen(0, closefd=False)
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), write_through=True)) as prints:
        with contextlib.suppress(SystemExit):
            exec(code, {"__name__": "__main__"})
        for thread in {*threading.enumerate()} - {threading.current_thread()}:
            thread.join()
    return prints.buffer.getvalue().decode()


def fault_on(loaded, case, answer):
    """Say what is wrong with an answer or an error's name, or say nothing."""
    if isinstance(answer, bytes) and loaded.accepts(case.given, answer, case.expected):
        return ""
    shown = case.given[:300].decode(errors="ignore").replace("\n", "; ")
    return f"{case.title}: {shown} expected {case.expected!s:.80} got {answer!s:.80}"


def first_failure(loaded, code, small, large, limit=LIMIT, large_seconds=math.inf):
    """Return what is wrong, or nothing; and the time on each large input that has been run."""
    times = []
    # The frames down to the source's own do not count on the judge.
    sys.setrecursionlimit(1000 + len(inspect.stack(0)) + 3)
    for cases, budget in (small, SMALL_SECONDS), (large, large_seconds):
        times.clear()
        for case in cases:
            allow_digits(4300)
            answer, seconds = called(loaded, code, case.given, limit)
            if fault := fault_on(loaded, case, answer):
                return fault, []
            times.append(seconds)
            if sum(times) > budget:
                break
    return "", times


def apart(function, *arguments):
    """Call a function in a process of its own, which may crash."""
    receiver, sender = multiprocessing.Pipe(False)

    def work():
        resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
        sender.send(function(*arguments))

    child = multiprocessing.get_context("fork").Process(target=work)
    child.start()
    sender.close()
    try:
        return receiver.recv()
    except EOFError:
        return "its process died", []
    finally:
        child.join()

"""Run a solution once, in an interpreter that has done nothing else. Its answer goes to stdout."""

from __future__ import annotations

import os
import sys

from submitkit.guest.loading import File, discount_frames
from submitkit.guest.stack import dump_stack_when_asked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

REPR_LENGTH = 2000


def print_traceback(error: BaseException, file: File) -> None:
    import linecache
    import traceback

    linecache.cache[file.path] = len(file.text), None, file.text.splitlines(True), file.path
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != file.path:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)


def run(file: File, record: str, compiled: Callable[[], object]) -> None:
    style = file.style
    if style.returns:
        stdout = os.dup(1)
        os.dup2(2, 1)  # its prints are not its answer
    try:
        result = style.run(compiled(), file.new_globals())
    except SystemExit:
        raise
    except BaseException as error:
        if sys.__stdout__ and not sys.__stdout__.closed:
            sys.__stdout__.flush()
        if sys.excepthook is sys.__excepthook__:
            print_traceback(error, file)
        else:
            sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)
    if style.returns:
        with open(stdout, "wb") as answer, open(f"{record}/returned", "wb") as returned:
            try:  # noqa: SIM105
                answer.write(style.as_answer(result))
            except TypeError:
                pass  # the kit takes a repr without an answer for what it is
            returned.write(repr(result)[:REPR_LENGTH].encode(errors="backslashreplace"))


def main(
    file: dict[str, Any],
    record: str,
    thread_stack: int = 0,
    is_live: bool = False,
    debugs: bool = False,
    terminal: int | None = None,
    profiles: bool = False,
) -> None:
    """`record` is the folder for what the kit wants to know besides the answer."""
    if is_live:
        from submitkit.guest import live

        live.show_prints(record)
    if debugs:
        live.allow_debugging(terminal)
    if profiles:
        from submitkit.guest import profiler

        profiler.start(file["path"], record)
    solution = File(**file)

    def compiled() -> object:
        if profiles:
            return profiler.compile_with_pauses(solution.text, solution.path)
        return solution.compile()

    dump_stack_when_asked(record)
    discount_frames(4)
    if not thread_stack:
        return run(solution, record, compiled)
    import threading
    from concurrent.futures import ThreadPoolExecutor

    threading.stack_size(thread_stack)
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(run, solution, record, compiled).result()

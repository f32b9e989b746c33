"""Run a solution once, in an interpreter that has done nothing else. Its answer goes to stdout."""

from __future__ import annotations

import _thread
import builtins
import os
import sys

from submitkit.languages.python.guest.loading import File, discount_frames
from submitkit.process import inside

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Callable

STEP = 100  # The count of `input` calls is written down this often, to survive any end.
BEFORE_THE_LIMIT = 0.9  # the timer misses the interpreter's start
KEPT_FRAMES = 100  # of each thread, as in faulthandler
REPR_LENGTH = 2000
KEPT_CALLS = 30  # at each end of a long traceback
UNSEEN_CALLS = 50  # at most, that count towards the recursion limit and are in no traceback


class Counter:
    """A count of the calls of the built-in `input`, for a judge on which each is slow."""

    def __init__(self, record: str) -> None:
        self.tally = os.open(f"{record}/input_calls", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        self.calls, self.builtin = 0, builtins.input

    def input(self, *prompt: object) -> str:
        self.calls += 1
        if not self.calls % STEP:
            inside.pwrite(self.tally, b"%d" % self.calls, 0)
        return self.builtin(*prompt)


def count_input_calls(record: str) -> None:
    # A bound method, like a built-in and unlike a function, can be a class's attribute as it is.
    vars(builtins)["input"] = Counter(record).input


def dump_stack_when_asked(record: str, also_after: float) -> None:
    """Have the stack noted when time runs out, and also after so many seconds unless that is 0."""
    stack = os.open(f"{record}/stack", os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
    main = _thread.get_ident()

    def write() -> None:
        """Write each thread's stack as faulthandler does, with the main thread last."""
        tops = sys._current_frames()
        for thread in sorted(tops, key=main.__eq__):
            frame: FrameType | None = tops[thread]
            lines: list[str] = []
            while frame and len(lines) < KEPT_FRAMES:
                code = frame.f_code
                lines.append(
                    f'File "{code.co_filename}", line {frame.f_lineno} in {code.co_name}\n'
                )
                frame = frame.f_back
            os.write(stack, "".join([*lines, "\n"]).encode("ascii", "backslashreplace"))

    inside.note_stack_when_asked(stack, write, also_after * BEFORE_THE_LIMIT)


def note_crash(error: BaseException, file: File, record: str, is_in_thread: bool = False) -> None:
    """Write down the fields of Crash in core/results.py."""
    kind = next(kind for kind in type(error).__mro__ if kind.__module__ == "builtins")
    module = (error.name or "") if isinstance(error, ModuleNotFoundError) else ""
    lines, frames, depth = [], error.__traceback__, 0
    if isinstance(error, SyntaxError) and error.filename == file.path:
        kind, lines = SyntaxError, [error.lineno or 0]
    while frames:
        lines += [frames.tb_lineno] if frames.tb_frame.f_code.co_filename == file.path else []
        frames, depth = frames.tb_next, depth + 1
    is_cut_early = kind is RecursionError and depth + UNSEEN_CALLS < sys.getrecursionlimit()
    package, is_too_deep = module.partition(".")[0], kind is RecursionError
    facts = kind.__name__, package, [*set(lines)], is_in_thread, is_too_deep, is_cut_early
    with open(f"{record}/crash", "w", encoding="utf-8") as note:
        note.write(ascii(facts))


def note_thread_crashes(file: File, record: str) -> None:
    import threading

    def hook(ending: Any, show: Callable[[Any], object] = threading.excepthook) -> None:
        if ending.exc_type is not SystemExit:
            note_crash(ending.exc_value, file, record, is_in_thread=True)
            shorten(ending.exc_value)
        show(ending)

    threading.excepthook = hook


def shorten(error: BaseException | None) -> None:
    """Cut out a traceback's middle.

    Printing 100,000 calls takes seconds, which would be counted.
    """
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        calls, call = [], error.__traceback__
        while call and call.tb_frame.f_code is not Counter.input.__code__:
            calls.append(call)
            call = call.tb_next
        if calls:
            calls[-1].tb_next = None  # The solution must seem to have called the built-in `input`.
        if len(calls) > 3 * KEPT_CALLS:
            calls[KEPT_CALLS - 1].tb_next = calls[-KEPT_CALLS]
            print(f"(about {len(calls):,} calls deep; most are left out below)", file=sys.stderr)
        error = error.__cause__ or error.__context__


def print_traceback(error: BaseException, file: File) -> None:
    import linecache
    import traceback

    linecache.cache[file.path] = len(file.text), None, file.text.splitlines(True), file.path
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != file.path:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)


def run(file: File, record: str, compiled: Callable[[], object]) -> None:
    if file.is_called:
        stdout = os.dup(1)
        os.dup2(2, 1)  # Its prints are not its answer.
    try:
        result = file.run(compiled(), file.new_globals())
    except SystemExit:
        raise
    except BaseException as error:
        try:
            note_crash(error, file, record)
            shorten(error)
            if sys.__stdout__:
                sys.__stdout__.flush()
        except (OSError, ValueError):  # The stream is full, or closed.
            pass
        if sys.excepthook is sys.__excepthook__:
            print_traceback(error, file)
        else:
            sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)
    if file.is_called:
        with open(f"{record}/call_seconds", "w") as seconds:
            seconds.write(str(file.call_seconds))
        with open(stdout, "wb") as answer, open(f"{record}/returned", "wb") as returned:
            try:  # noqa: SIM105
                answer.write(file.values.as_answer(result))
            except TypeError:
                pass  # The kit takes a repr without an answer for what it is.
            returned.write(repr(result)[:REPR_LENGTH].encode(errors="backslashreplace"))


def main(
    file: dict[str, Any],
    record: str,
    has_threads: bool = False,
    thread_stack: int = 0,
    stack_after: float = 0,
    is_shown: bool = False,
    debugs: bool = False,
    terminal: int | None = None,
    profiles: bool = False,
    counts_input: bool = False,
) -> None:
    """Run the solution.

    `record` is the folder for what the kit wants to know besides the answer.
    """
    if is_shown:
        from submitkit.languages.python.guest.terminal import allow_debugging, show_prints

        show_prints(record)
    if debugs:
        allow_debugging(terminal)
    if profiles:
        from submitkit.languages.python.guest import profiler

        profiler.start(file["path"], record)
    solution = File(**file)

    def compiled() -> object:
        if profiles:
            return profiler.compile_with_pauses(solution.text, solution.path)
        return solution.compile()

    if has_threads:
        note_thread_crashes(solution, record)
    if counts_input:
        count_input_calls(record)
    dump_stack_when_asked(record, stack_after)
    discount_frames(4)
    if not thread_stack:
        return run(solution, record, compiled)
    import threading
    from concurrent.futures import ThreadPoolExecutor

    threading.stack_size(thread_stack)
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(run, solution, record, compiled).result()

"""Run a solution once, in an interpreter that has done nothing else. Its answer goes to stdout."""

from __future__ import annotations

import os
import sys

from submitkit.guest.loading import discount_frames, new_module, read
from submitkit.guest.style import STYLES

REPR_LENGTH = 2000


def print_traceback(error: BaseException, path: str, text: str) -> None:
    import linecache
    import traceback

    linecache.cache[path] = len(text), None, text.splitlines(True), path
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != path:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)


def main(style_name: str, path: str, copy: str, record: str) -> None:
    """`record` is the folder for what the kit wants to know besides the answer."""
    style, text, stdout = STYLES[style_name](), read(copy), os.dup(1)
    sys.argv = [path]
    discount_frames(3)
    if style.returns:
        os.dup2(2, 1)  # its prints are not its answer
    try:
        code = compile(text, path, "exec", dont_inherit=True)
        result = style.run(code, new_module(style.module, path))
    except SystemExit:
        raise
    except BaseException as error:
        if sys.__stdout__ and not sys.__stdout__.closed:
            sys.__stdout__.flush()
        print_traceback(error, path, text)
        sys.exit(1)
    if style.returns:
        with open(stdout, "wb") as answer, open(f"{record}/returned", "wb") as returned:
            try:  # noqa: SIM105
                answer.write(style.as_answer(result))
            except TypeError:
                pass  # the kit takes a repr without an answer for what it is
            returned.write(repr(result)[:REPR_LENGTH].encode(errors="backslashreplace"))

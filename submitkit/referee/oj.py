"""Running samples through the `test` command of online-judge-tools."""

import argparse
import contextlib
import logging
import os
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from submitkit.core.results import Case, Run
from submitkit.errors import KitError
from submitkit.files import scratch_folder, write_temporary
from submitkit.languages.program import Program
from submitkit.process import kit
from submitkit.process.jobs import Exit, launched
from submitkit.translation import tr

# oj's `test` imports these and never uses them. They would take a third of the wait for a verdict.
FOR_DOWNLOADS: dict[str, Any] = {
    "http.cookiejar": SimpleNamespace(),
    "requests": SimpleNamespace(Session=object),
    "onlinejudge": SimpleNamespace(__name__="onlinejudge"),
    "onlinejudge.type": SimpleNamespace(),
    "onlinejudge.utils": SimpleNamespace(
        user_data_dir="", user_cache_dir="", default_cookie_path=""
    ),
}


@cache
def _test_command() -> tuple[Any, argparse.ArgumentParser]:
    """Return oj's module for `test`, and a parser of its options."""
    left_out = FOR_DOWNLOADS.keys() - sys.modules.keys()
    sys.modules.update({name: FOR_DOWNLOADS[name] for name in left_out})
    try:
        from onlinejudge_command.subcommand import test
    finally:
        for name in left_out:
            del sys.modules[name]
    parser = argparse.ArgumentParser()
    test.add_subparser(parser.add_subparsers())
    return test, parser


def oj_test(
    cases: dict[str, Case],
    command: list[str],
    agrees: Callable[[Case, bytes], bool],
    *options: str,
    after_each: Callable[[], None] = lambda: None,
) -> bool:
    """Return whether oj passes clean copies of the cases, with `agrees` as its comparison."""
    test, parser = _test_command()

    def comparison(*, test_input_path: Path, **_: Any) -> Callable[[bytes, bytes], bool]:
        after_each()  # oj asks for a comparison once a run has ended, even in a crash.
        return lambda output, _: agrees(cases[test_input_path.stem], output)

    test.build_match_function = comparison
    with scratch_folder() as folder:
        for name, case in cases.items():
            write_temporary(Path(folder, f"{name}.in"), case.input)
            write_temporary(Path(folder, f"{name}.out"), case.expected or b"")
        arguments = ["test", "-d", folder, "-c", kit.oj_line(command), *options]
        return bool(test.run(parser.parse_args(arguments)))


def run_through_oj(program: Program, given: bytes) -> Run:
    """Run one input by a silent `oj test`, whose command is the launcher."""
    lines: list[bytes] = []

    def keep(_: Case, line: bytes) -> bool:
        lines.append(line)
        return True

    logging.disable()
    # oj does not wait for a command that it stops. The launcher gets this pipe as its standard
    # error, so the pipe's end tells that it has cleaned up.
    gone, stderr = os.pipe()
    cases, command = {"sample": Case("", given, None)}, launched(program.job())
    try:
        with open(stderr, "w") as pipe, contextlib.redirect_stderr(pipe):
            oj_test(cases, command, keep, "--silent", "--gnu-time", "")
    finally:
        with open(gone, "rb") as end:
            end.read()
    if not lines:
        raise KitError(tr("oj left out a sample, so there is no verdict"))
    ended = Exit.read(lines[0])
    return program.run(given) if program.lacked_stack(ended) else program.read(ended)

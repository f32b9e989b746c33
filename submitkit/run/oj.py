"""Running samples through the `test` command of online-judge-tools."""

import argparse
import contextlib
import logging
import os
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any

from submitkit.errors import KitError
from submitkit.problem.verdict import Case, Run
from submitkit.run.fresh import Fresh


def run_through_oj(fresh: Fresh, cases: list[Case], judge: Callable[[Case, Run], bool]) -> None:
    """`oj test` on clean copies of the cases, with the launcher to run and `judge` to compare."""
    from onlinejudge_command.subcommand import test

    folder = fresh.scratch / "samples"
    folder.mkdir()
    for index, case in enumerate(cases):
        (folder / f"{index:09}.in").write_bytes(case.input)
        (folder / f"{index:09}.out").touch()  # `judge` has the answer
    judged = []

    def comparison(*, test_input_path: Path, **_: Any) -> Callable[[bytes, bytes], bool]:
        judged.append(cases[int(test_input_path.stem)])
        return lambda line, _: judge(judged[-1], fresh.read(line))

    parser = argparse.ArgumentParser()
    test.add_subparser(parser.add_subparsers())
    options = ["--silent", "--gnu-time", "", "-d", str(folder), "-c", shlex.join(fresh.command)]
    logging.disable()
    original, test.build_match_function = test.build_match_function, comparison
    # oj does not wait for a command that it stops. The launcher gets this pipe as its standard
    # error, so the pipe's end tells that it has cleaned up.
    gone, stderr = os.pipe()
    here = Path.cwd()
    try:
        os.chdir(fresh.problem.root)
        with open(stderr, "w") as pipe, contextlib.redirect_stderr(pipe):
            test.run(parser.parse_args(["test", *options]))
    finally:
        os.chdir(here)
        test.build_match_function = original
        with open(gone, "rb") as end:
            end.read()
    if len(judged) != len(cases):
        raise KitError(f"oj ran {len(judged)} of {len(cases)} samples, so there is no verdict")

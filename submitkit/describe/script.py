"""A worker whose `generate` runs a program that prints one input, given a seed as its argument."""

import contextlib
import os
import random
import sys
from collections.abc import Sequence
from typing import Any

from submitkit.describe.worker import THE_FILE, CheckerModule, stop_at
from submitkit.languages.command import output_of
from submitkit.languages.python.guest.loading import new_module
from submitkit.languages.relay import Relay
from submitkit.process import inside
from submitkit.process.wire import Stop, Wire, scratch_file
from submitkit.translation import tr

SEEDS = 1_000_000


class Script(CheckerModule):
    """A generator program.

    One in Python runs in this process, so its draws are recorded and shrink.
    """

    def __init__(self, command: list[str], server: Sequence[str] = (), **options: Any) -> None:
        self.command, self.printed = command, scratch_file()
        self.relay = Relay(list(server)) if server else None
        super().__init__(**options)
        rng = self.rng

        class Recorded(random.Random):
            def __new__(cls, *_: Any) -> Any:
                return rng if cls is Recorded else super().__new__(cls)

        vars(random)["Random"] = Recorded

    def load(self, text: str) -> None:
        self.code = compile(text, self.path, "exec", dont_inherit=True)

    def call(self, name: str, *arguments: Any) -> Any:
        if self.broken:
            raise self.broken
        seed = str(self.rng.randint(1, SEEDS))
        if self.command:
            printed = self.guard(THE_FILE, self.run_command, seed)
        else:
            printed = self.guard(THE_FILE, self.run, seed)
        if not printed.strip():
            raise stop_at(0, tr("the generator printed nothing; it must print one input"))
        try:
            return self.values.whole(printed)
        except ValueError:
            sentence = tr(
                "the generator printed {printed!r:.60}, which is not a valid .in file",
                printed=printed,
            )
            raise stop_at(0, sentence) from None

    def run_command(self, seed: str) -> bytes:
        if self.relay:
            with contextlib.suppress(Stop):
                return self.relay.answer(seed.encode())
            self.relay = None  # A fresh process tells whether the generator is at fault.
        return output_of([*self.command, seed], b"")

    def run(self, seed: str) -> bytes:
        os.ftruncate(self.printed, 0)
        os.lseek(self.printed, 0, os.SEEK_SET)
        os.dup2(self.printed, 1)
        sys.argv = [self.path, seed]
        sys.stdout = stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        names = new_module("__main__", self.path)
        try:
            exec(self.code, names)
        except SystemExit as ending:
            if ending.code:
                raise
        finally:
            with contextlib.suppress(OSError, ValueError):  # It may have closed the stream.
                stdout.flush()
            names.clear()  # so that the streams which it opened are flushed
        return inside.as_on_the_judge(inside.pread(self.printed, os.fstat(self.printed).st_size, 0))

    def circumstance(self, size: int) -> str:
        return ""

    def fault(self, name: str, message: str, **facts: object) -> Stop:
        return stop_at(0, tr(message, name="--generator", **facts))


def main(descriptors: list[int], **options: Any) -> None:
    Wire(descriptors).serve({"generate": Script(**options).generate})

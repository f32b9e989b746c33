"""Counting a solution's calls of the built-in `input`, for a judge on which each is slow."""

from __future__ import annotations

import builtins
import os

from submitkit.system import inside

STEP = 100  # the count is written down this often, so it survives any end of the solution


class Counter:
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

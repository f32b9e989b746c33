"""The worker of the catalogue's answer to a lesson."""

from __future__ import annotations

from typing import Any

from submitkit.guest.checker import CheckerModule
from submitkit.guest.wire import Wire
from submitkit.system import inside

RUNS, SHORT = 3, 0.05


class Answer(CheckerModule):
    large = 0  # it is no brute force, and one number may be its largest input

    def seconds(self, given: bytes) -> float:
        """Of the processor, in the call alone. A short time is noisy, so it is the best of some."""
        times = [self._timed(given)]
        while len(times) < RUNS and times[0] < SHORT:
            times.append(self._timed(given))
        return min(times)

    def _timed(self, given: bytes) -> float:
        arguments = self.style.arguments(given)
        began = inside.call_clock()
        self.guard("slow", self.names["slow"], *arguments, seconds_of="largest")
        return inside.call_clock() - began


def main(descriptors: list[int], **options: Any) -> None:
    wire, answer = Wire(descriptors), Answer(**options)
    wire.serve({"answer": answer.answer, "seconds": answer.seconds})

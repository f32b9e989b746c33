"""A worker that plays the judge of an interactive problem, with a checker's `interact`."""

import contextlib
import os
import random
import resource
import signal
from typing import Any

from submitkit.describe.worker import CALL_SECONDS, NO_VERDICT, CheckerModule
from submitkit.process.posix.dialogue import Dialogue, Over
from submitkit.process.posix.supervisor import set_limit
from submitkit.process.wire import SOLUTION, Stop, Wire, pack, unpack
from submitkit.translation import tr, translatable

TRIPPED = AssertionError, ValueError, LookupError


class Interactor(CheckerModule):
    def interact(self, request: Any) -> Any:
        """Hold one dialogue in a forked process, so that none finds what an earlier one left."""
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                set_limit(resource.RLIMIT_CPU, 2 * CALL_SECONDS)  # One long call hears no alarm.
                try:
                    reply = self.play(*request)
                except Stop as stop:
                    reply = {"message": stop.message}
                with open(writing, "wb") as pipe:
                    pipe.write(pack(reply))
            finally:
                os._exit(0)
        os.close(writing)
        with open(reading, "rb") as answer:
            replies, _ = unpack(answer.read())
        os.waitpid(child, 0)
        if not replies:
            raise self.fault(
                "interact", translatable("`{name}` ended its process, or does not end")
            )
        return replies[0]

    def play(self, given: bytes, record: str, limit: float, is_shown: bool) -> Any:
        """Play the judge, and return the fields of DialogueEnd in referee/interactive.py."""

        def allow_the_rest(taken: float) -> None:  # Waiting for the solution is not its time.
            signal.setitimer(signal.ITIMER_REAL, max(0.001, CALL_SECONDS - taken))

        random.seed(given)
        talk = self.guard("interact", Dialogue, record, limit, is_shown, allow_the_rest)
        cause = ""
        with contextlib.suppress(Over):
            cause = self.refuses(given, talk)
        talk.on_look = lambda _: None
        # If it is ending anyway, the launcher must see how: a crash says more than its last words.
        if talk.has_closed or not (cause or talk.over):
            with contextlib.suppress(Over):
                if not talk.finish():
                    cause = cause or tr(
                        "the solution goes on printing after `interact` has returned"
                    )
        why, is_mid_line = talk.over.args[0] if talk.over else "", bool(talk.unread.strip())
        talk.close()
        lines = sum(talk.said.values())
        return why, cause, talk.has_closed, is_mid_line, talk.seconds, lines, list(talk.last)

    def refuses(self, given: bytes, talk: Dialogue) -> str:
        """Say why `interact` refuses what the solution has said, or say nothing."""
        try:
            verdict = self.call("interact", given.decode(), talk.send, talk.receive)
        except Stop as stop:
            if talk.over:
                raise talk.over from None
            # Until the solution has said something, only the hidden data can have tripped it.
            if isinstance(stop.__cause__, TRIPPED) and talk.said[SOLUTION]:
                return self.refusal(stop.__cause__)
            raise
        if talk.over:  # A bare `except` has caught it.
            raise talk.over
        if verdict is None:
            raise self.fault("interact", NO_VERDICT, verdict=None)
        return (
            "" if self.truth("interact", verdict) else tr("the checker's `interact` returned False")
        )


def main(descriptors: list[int], **options: Any) -> None:
    wire = Wire(descriptors)
    wire.serve({"interact": Interactor(**options).interact})

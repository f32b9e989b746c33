"""A checker's `generate` in a worker of its own, as the search wants it."""

from submitkit.guest.checker import CALL_SECONDS
from submitkit.process.worker import Stopped
from submitkit.run.checker import Checker, blame
from submitkit.search.inputs import Input, Request


class CheckerGenerator:
    def __init__(self, checker: Checker, seed: int) -> None:
        self._checker, self._worker = checker, checker.spawn(seed)
        self.close = self._worker.close

    def send(self, requests: list[Request], deadline: float) -> None:
        self._worker.send("generate", list(map(tuple, requests)), deadline)

    def receive(self) -> list[Input]:
        replies = self._worker.receive(CALL_SECONDS + 1)
        if replies and isinstance(replies[-1], Stopped):
            raise blame(self._checker.name, "generate", replies[-1])
        inputs = list(map(Input._make, replies))
        if given := next((one.text for one in inputs if one.text), None):
            self._checker.check_arguments("generate", given)
        return inputs

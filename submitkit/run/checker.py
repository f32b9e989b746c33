"""The kit's side of a checker: its functions, run in workers, and the blame when they fail."""

import math
import os
import shlex
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from submitkit.errors import KitError
from submitkit.files import read_bytes, shown
from submitkit.guest.checker import SECONDS, SLOW_SECONDS
from submitkit.problem.problem import SOURCE_MEGABYTES, Problem, read_source
from submitkit.problem.templates import checker_template
from submitkit.process.pool import Pool, cores
from submitkit.process.worker import Stopped, Worker

MEGABYTES = 4096
LARGEST_INPUTS = 100
SLOW_WORKERS = 8


class Checker:
    """With no checker file, it has no functions."""

    def __init__(self, problem: Problem, scratch: Path) -> None:
        self.problem, self.name = problem, shown(problem.checker)
        self.functions: list[str] = []
        self.max_size = 0
        self._copy = scratch / "checker"
        self._workers: list[Worker] = []

    def load(self) -> None:
        if os.path.lexists(self.problem.checker):
            source, _ = read_source(read_bytes(self.problem.checker, SOURCE_MEGABYTES), self.name)
            self._copy.write_text(source, encoding="utf-8")
            self.worker = self.spawn()
            [(self.functions, self.max_size)] = self._ask("describe", [None])

    def spawn(self, seed: int | None = None) -> Worker:
        """One more worker. Given a seed, it records the draws of the `random` module too."""
        recording = "" if seed is None else str(seed)
        arguments = [self.problem.style, str(self.problem.checker), str(self._copy), recording]
        # A fixed hash seed keeps a generator that iterates over a set repeatable.
        env = {**os.environ, "PYTHONHASHSEED": "0", "PYTHONOPTIMIZE": ""}
        python = [sys.executable, "-B", "-X", "utf8"]
        self._workers.append(
            Worker(python, "checker", arguments, MEGABYTES, self.problem.root, env)
        )
        return self._workers[-1]

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    def require(self, *names: str) -> None:
        if missing := [name for name in names if name not in self.functions]:
            lack = f"has no {' or '.join(missing)}" if self._workers else "does not exist"
            template = checker_template(missing, self.problem.is_function, self.problem.source)
            raise KitError(f"{self.name} {lack}. Start from this:\n\n{template}")

    def blame(
        self, stopped: Stopped, verb: str, given: bytes | None = None, name: str = ""
    ) -> KitError:
        if stopped.kind == "died":
            how = f"used over {MEGABYTES} MB" if stopped.message == "MLE" else "ended its process"
            message = f": {verb} {how}"
        else:
            message = stopped.message or f": {verb} does not end"
        if given is not None:
            lines = given[:600].decode(errors="ignore").splitlines()[:10]
            message += "\non this input:" + "".join(f"\n    {line}" for line in lines)
        return KitError((name or self.name) + message)

    def accept(self, triples: Sequence[tuple[bytes, bytes, bytes]]) -> list[str]:
        """For each input, output and expected answer: why it is refused, or nothing."""
        return self._ask("accept", triples)

    def largest(self) -> Iterator[bytes]:
        for count in range(LARGEST_INPUTS + 1):
            [given] = self._ask("largest", [None])
            if given is None and count == 0:
                raise KitError(f"{self.name}: largest yields no input")
            if given is None:
                return
            self.check_arguments("largest", given)
            yield given
        raise KitError(f"{self.name}: largest yields more than {LARGEST_INPUTS} inputs")

    def check_arguments(self, verb: str, given: bytes) -> None:
        """A wrong number of arguments would crash a right solution."""
        if self.problem.is_function and self.problem.samples:
            sample = self.problem.samples[0]
            ours, theirs = given.count(b"\n"), sample.input.count(b"\n")
            if ours != theirs:
                raise KitError(
                    f"{self.name}: {verb} gives {ours} arguments, but {sample.name}.in has {theirs}"
                )

    def _ask(self, verb: str, items: Sequence[Any]) -> list[Any]:
        self.worker.send(verb, items)
        replies, stopped = self.worker.receive(2 * SECONDS + 1)
        if stopped:
            given = (
                items[len(replies)][0] if verb == "accept" and len(replies) < len(items) else None
            )
            raise self.blame(stopped, "the file" if verb == "describe" else verb, given)
        return replies


class Reference:
    """The slow answer, from the checker's `slow` or from another program, on several cores."""

    def __init__(self, checker: Checker, against: str | None) -> None:
        self._checker = checker
        self.name = checker.name if against is None else f"--against {against}"
        try:
            self._command = None if against is None else shlex.split(against)
        except ValueError as error:
            raise KitError(f"{self.name}: {error}") from None
        if self._command == []:
            raise KitError("--against needs a command, such as --against ./a.out")
        extra = (checker.spawn() for _ in range(min(cores(), SLOW_WORKERS) - 1))
        self._pool = Pool(checker.worker, *extra)

    def send(self, inputs: Sequence[bytes], deadline: float = math.inf) -> None:
        self._inputs, here = inputs, os.getcwd()
        if self._command:
            self._pool.send("against", [(self._command, here, one) for one in inputs], deadline)
        else:
            self._pool.send("slow", inputs, deadline)

    def receive(self) -> tuple[list[bytes], KitError | None]:
        """The first answers, and a complaint if time ran out on the next."""
        answers, stopped = self._pool.receive(SLOW_SECONDS + 1)
        if stopped is None:
            return answers, None
        error = self._checker.blame(stopped, "slow", self._inputs[len(answers)], self.name)
        if stopped.kind != "late":
            raise error
        return answers, error

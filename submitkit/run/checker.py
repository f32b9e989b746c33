"""The kit's side of a checker: its functions, run in workers, and the blame when they fail."""

import ast
import difflib
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.guest.checker import CALL_SECONDS, FUNCTIONS
from submitkit.problem.problem import Problem
from submitkit.problem.source import Source
from submitkit.problem.templates import checker_template
from submitkit.process.launch import Job, guest
from submitkit.process.worker import Stopped, Worker
from submitkit.run.program import write_temporary

HELPER_MEGABYTES = 4096  # for a checker or a reference
MOST_LARGEST = 100
PARTS = *FUNCTIONS, "MAX_SIZE"


def helper(module: str, cwd: Path, **arguments: object) -> Worker:
    """A worker under the kit's own Python."""

    def job(wire: list[int]) -> Job:
        call = guest(module, descriptors=wire, **arguments)
        return Job([sys.executable, "-B", "-X", "utf8", *call], cwd, HELPER_MEGABYTES)

    return Worker(job)


def blame(name: str, verb: str, stopped: Stopped, given: bytes | None = None) -> KitError:
    message = stopped.message or f": {verb} does not end"
    if stopped.kind == "died":
        is_large = stopped.message == "MLE"
        message = (
            f": {verb} {f'used over {HELPER_MEGABYTES} MB' if is_large else 'ended its process'}"
        )
    if given is not None:
        lines = given[:600].decode(errors="ignore").splitlines()[:10]
        message += "\non this input:" + "".join(f"\n    {line}" for line in lines)
    return KitError(name + message)


class Checker:
    """With no checker file, it has no functions."""

    def __init__(self, problem: Problem, scratch: Path) -> None:
        self.problem, self.name = problem, shown(problem.checker)
        self.functions: list[str] = []
        self.max_size = 0
        self._copy = scratch / "checker"
        self._source: Source | None = None
        self._workers: list[Worker] = []

    def load(self) -> None:
        if os.path.lexists(self.problem.checker):
            self._source = Source(self.problem.checker)
            write_temporary(self._copy, self._source.text.encode())
            self._worker = self.spawn()
            [(self.functions, self.max_size)] = self.ask("describe", [None])

    def spawn(self, seed: int | None = None) -> Worker:
        """One more worker. Given a seed, it records the draws of the `random` module too."""
        problem = self.problem
        files = {"path": str(problem.checker), "copy": str(self._copy)}
        worker = helper("checker", problem.root, style_name=problem.style.name, seed=seed, **files)
        self._workers.append(worker)
        return worker

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    def unread(self) -> Iterator[str]:
        """A warning if the file defines what nothing uses, while it lacks what the kit would."""
        if self._source is None:
            return
        defined = top_level_names(self._source)
        idle = [name for name in defined if name not in (*PARTS, *self._source.loaded)]
        for name in idle:
            missing = [part for part in PARTS if part not in defined]
            meant = difflib.get_close_matches(name.lower(), [p.lower() for p in missing], 1)
            options = [part for part in missing if part.lower() in meant]
            if options or (defined[name] and (options := [p for p in missing if p.islower()])):
                yield f"{self.name}: nothing uses {name}; the kit looks for {', '.join(options)}"

    def require(self, *names: str) -> None:
        if missing := [name for name in names if name not in self.functions]:
            lack = f"has no {' or '.join(missing)}" if self._source else "does not exist"
            template = checker_template(missing, self.problem.style, self.problem.source)
            raise KitError(f"{self.name} {lack}. Start from this:\n\n{template}")

    def ask(self, verb: str, items: Sequence[Any]) -> list[Any]:
        self._worker.send(verb, items)
        replies = self._worker.receive(2 * CALL_SECONDS + 1)
        for item, reply in zip(items, replies):
            if isinstance(reply, Stopped):
                what = "the file" if verb == "describe" else verb
                raise blame(self.name, what, reply, item[0] if verb == "accept" else None)
        return replies

    def largest(self) -> Iterator[bytes]:
        for index in range(MOST_LARGEST + 1):
            [given] = self.ask("largest", [index])
            if given is None and index == 0:
                raise KitError(f"{self.name}: largest yields no input")
            if given is None:
                return
            self.check_arguments("largest", given)
            yield given
        raise KitError(f"{self.name}: largest yields more than {MOST_LARGEST} inputs")

    def check_arguments(self, verb: str, given: bytes) -> None:
        """A wrong number of arguments would crash a right solution."""
        for sample in self.problem.samples[:1]:
            ours, theirs = map(self.problem.style.arguments, (given, sample.input))
            if ours != theirs:
                raise KitError(
                    f"{self.name}: {verb} gives {ours} arguments, but {sample.name}.in has {theirs}"
                )


def top_level_names(source: Source) -> dict[str, bool]:
    """Each name that the file defines, and whether it is a function's."""
    names = {}
    for node in source.tree.body:
        match node:
            case ast.FunctionDef(name) | ast.Assign([ast.Name(name)], ast.Lambda()):
                names[name] = True
            case ast.Assign([ast.Name(name)]):
                names[name] = False
    return names

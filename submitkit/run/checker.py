"""The kit's side of a checker: its functions, run in workers, and the blame when they fail."""

import ast
import difflib
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.guest.checker import CALL_SECONDS, FUNCTIONS
from submitkit.problem.problem import Problem
from submitkit.problem.source import Source
from submitkit.problem.templates import checker_template
from submitkit.process.jobs import Job, guest
from submitkit.process.worker import Stopped, Worker
from submitkit.run.program import write_temporary

HELPER_MEGABYTES = 4096  # for a checker or a reference
MOST_LARGEST = 100
PARTS = *FUNCTIONS, "MAX_SIZE"


def helper(
    module: str, cwd: Path, options: dict[str, Any] | None = None, **arguments: object
) -> Worker:
    """A worker under the kit's own Python."""

    def job(wire: list[int]) -> Job:
        call = guest(module, descriptors=wire, **arguments)
        return Job(
            [sys.executable, "-B", "-X", "utf8", *call], cwd, HELPER_MEGABYTES, **options or {}
        )

    return Worker(job)


def blame(name: str, verb: str, stopped: Stopped, given: bytes | None = None) -> KitError:
    message = stopped.message or f": {verb} does not end in time"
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

    def __init__(self, problem: Problem, scratch: Path, path: Path | None = None) -> None:
        self.problem, self.scratch, self.path = problem, scratch, path or problem.checker
        self.name = "the draft" if path else shown(self.path)
        self.source: Source | None = None
        self.functions: list[str] = []
        self.max_size, self.is_draft = 0, False
        self._workers: list[Worker] = []

    def load(self, takes_draft: bool) -> None:
        """A draft is a guess that nobody has checked, so most commands leave it out."""
        if os.path.lexists(self.path):
            self.source, self._copy = Source(self.path), Path(mkdtemp(dir=self.scratch), "checker")
            write_temporary(self._copy, self.source.text.encode())
            self._worker = self.spawn()
            [(functions, self.max_size, self.is_draft)] = self.ask("describe", [None])
            self.functions = functions if takes_draft or not self.is_draft else []

    def drafted(self, text: str) -> "Checker":
        """Another checker, for this run only, that is closed with this one."""
        draft = Checker(self.problem, self.scratch, Path(mkdtemp(dir=self.scratch), "draft.py"))
        write_temporary(draft.path, text.encode())
        draft._workers = self._workers
        draft.load(takes_draft=True)
        return draft

    def spawn(self, seed: int | None = None) -> Worker:
        """One more worker. Given a seed, it records the draws of the `random` module too."""
        problem, files = self.problem, {"path": str(self.path), "copy": str(self._copy)}
        worker = helper(
            "checker", problem.root, None, style_name=problem.style.name, seed=seed, **files
        )
        self._workers.append(worker)
        return worker

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    def unread(self) -> Iterator[str]:
        """A warning if the file defines what nothing uses, while it lacks what the kit would."""
        if self.source is None:
            return
        defined = top_level_names(self.source)
        idle = [name for name in defined if name not in (*PARTS, "DRAFT", *self.source.loaded)]
        if "slow" in defined and self.problem.reference:
            yield f"{shown(self.problem.reference)} is not read, since {self.name} has a slow"
        for name in idle:
            missing = [part for part in PARTS if part not in (*defined, *self.functions)]
            meant = difflib.get_close_matches(name.lower(), [p.lower() for p in missing], 1)
            options = [part for part in missing if part.lower() in meant]
            if options or (defined[name] and (options := [p for p in missing if p.islower()])):
                yield f"{self.name}: nothing uses {name}; the kit looks for {', '.join(options)}"

    def require(self, *names: str) -> None:
        if missing := [name for name in names if name not in self.functions]:
            lack = f"has no {' or '.join(missing)}" if self.source else "does not exist"
            template = checker_template(missing, self.problem.style, self.problem.source)
            can_draft = self.problem.samples and not self.source and missing != ["slow"]
            draft = (
                "`submitkit draft` writes one from the samples. Or start" if can_draft else "Start"
            )
            raise KitError(f"{self.name} {lack}. {draft} from this:\n\n{template}")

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

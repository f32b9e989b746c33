"""The kit's side of a checker: its functions, run in workers, and the blame when they fail."""

import ast
import contextlib
import difflib
import os
import re
import sys
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, NamedTuple

from submitkit.draft.notes import basis_of
from submitkit.errors import KitError
from submitkit.files import shown
from submitkit.guest.checker import CALL_SECONDS, FUNCTIONS, MAX_SIZE, SECONDS
from submitkit.problem.case import Case
from submitkit.problem.problem import Problem
from submitkit.problem.source import Source
from submitkit.problem.templates import checker_template
from submitkit.process.jobs import Job, guest
from submitkit.process.worker import Halt, Stopped, Worker
from submitkit.run.program import write_temporary

HELPER_MEGABYTES = 4096  # for a checker or a reference
CALLS = "int|size|ints|decimal|word|text|pick|rows|items|tree|edges|grid|string"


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
    ends = {Halt.DIED: "ended its process", Halt.OUT_OF_MEMORY: f"used over {HELPER_MEGABYTES} MB"}
    message = stopped.message or f": {verb} {ends.get(stopped.halt, 'does not end in time')}"
    return KitError(name + message + ("" if given is None else f"\non this input:{_quoted(given)}"))


def _quoted(given: bytes) -> str:
    return "".join(f"\n    {x}" for x in given[:600].decode(errors="ignore").splitlines()[:10])


class Misfit(NamedTuple):
    """Why a `describe` refuses an input."""

    line: int
    cause: str
    is_promise: bool  # an `assert` failed, so the input has the right form

    def __str__(self) -> str:
        return f": {self.cause}" if self.is_promise else f", line {self.line}: {self.cause}"


class Unmade(KitError):
    """A checker that the kit wrote cannot make its inputs, which is not the user's to mend."""


class Origin(Enum):
    """Of a generator. A draft's inputs may not be legal, so they blame nobody for certain."""

    USER = auto()
    DRAFT = auto()
    BOLD_DRAFT = auto()


class Checker:
    """With no checker file, it has no functions."""

    has_sizes = True  # its `generate` is told how large an input to make

    def __init__(self, problem: Problem, scratch: Path, path: Path | None = None) -> None:
        self.problem, self.scratch, self.path = problem, scratch, path or problem.checker
        self.name = "the draft" if path else shown(self.path)
        self.source: Source | None = None
        self.functions: list[str] = []  # with a `describe`, also the two that it stands in for
        self.maker = "generate"  # of its small inputs
        self.text, self.max_size, self.origin = "", MAX_SIZE, Origin.USER
        self._workers: list[Worker] = []

    @property
    def is_draft(self) -> bool:
        """Only its inputs are in doubt: any function that judges is the user's own."""
        return self.origin is not Origin.USER

    def load(self) -> None:
        if os.path.lexists(self.path):
            self.source, self._copy = Source(self.path), Path(mkdtemp(dir=self.scratch), "checker")
            self.text = self.source.text
            write_temporary(self._copy, self.text.encode())
            self.functions = ["describe"] if _means_describe(self.source) else []
            self._worker = self.spawn()
            [(functions, self.max_size, is_draft)] = self.ask("contents", [None])
            self.origin = Origin.DRAFT if is_draft else Origin.USER
            taken = {*self.problem.style.takes}
            taken -= set() if self._means_legal(self.source) else {"legal"}
            if self.functions:
                self.maker = "generate" if "generate" in functions else "describe"
                functions = dict.fromkeys([*functions, "generate", "largest"])
            self.functions += [name for name in functions if name in taken]

    def _means_legal(self, source: Source) -> bool:
        """A brute force may well have a helper of that name, such as legal(row, column)."""
        wanted = self.problem.style.parameters(self.problem.source)
        return "legal" not in source.loaded or source.parameters_of("legal") == wanted

    def drafted(self, text: str, origin: Origin) -> "Checker":
        """Another checker, for this run only, that is closed with this one."""
        draft = Checker(self.problem, self.scratch, Path(mkdtemp(dir=self.scratch), "draft.py"))
        write_temporary(draft.path, text.encode())
        draft._workers, draft._copy, draft.origin = self._workers, draft.path, origin
        draft.functions, draft.maker = ["describe"], "describe"
        return draft

    def spawn(
        self, seed: int | None = None, numbers: Sequence[int] = (), module: str = ""
    ) -> Worker:
        """One more worker. Given a seed, it records the draws of the `random` module too."""
        options: dict[str, object] = {"path": str(self.path), "copy": str(self._copy)}
        if not module and "describe" in self.functions:
            module, options["is_hacked"] = "described", self.problem.judge.is_hacked
        worker = self._helper(
            module or "checker",
            style_name=self.problem.style.name,
            seed=seed,
            numbers=numbers,
            **options,
        )
        self._workers.append(worker)
        return worker

    def _helper(self, module: str, **arguments: Any) -> Worker:
        return helper(module, self.problem.root, **arguments)

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    def unread(self) -> Iterator[str]:
        """A warning if the file defines what nothing uses, while it lacks what the kit would."""
        if self.source is None:
            return
        defined, parts = top_level_names(self.source), (*self.problem.style.takes, "MAX_SIZE")
        idle = [name for name in defined if name not in (*parts, "DRAFT", *self.source.loaded)]
        if "describe" in {*defined} - {*self.functions, *self.source.loaded}:
            yield f"{self.name}: describe is not used, since it makes no call such as x.int(1, 9)"
        if "interact" in idle:
            idle.remove("interact")
            yield f"{self.name}: interact is not used; add `Style: interactive` to the solution"
        if "slow" in defined and self.problem.reference:
            yield f"{shown(self.problem.reference)} is not read, since {self.name} has a slow"
        for name in idle:
            missing = [part for part in parts if part not in (*defined, *self.functions)]
            meant = difflib.get_close_matches(name.lower(), [p.lower() for p in missing], 1)
            options = [part for part in missing if part.lower() in meant]
            if options or (defined[name] and (options := [p for p in missing if p.islower()])):
                yield f"{self.name}: nothing uses {name}; the kit looks for {', '.join(options)}"

    def require(self, *names: str) -> None:
        """Those, and whatever the style needs."""
        if missing := [x for x in (*self.problem.style.needs, *names) if x not in self.functions]:
            names = tuple(
                f"describe or {x}" if x in ("generate", "largest") else x for x in missing
            )
            lack = f"has no {', and no '.join(names)}" if self.source else "does not exist"
            template = checker_template(missing, self.problem.style, self.problem.source)
            can_draft = self.problem.samples and not (self.source or self.problem.style.needs)
            draft = (
                "`submitkit draft` writes one from the samples. Or start" if can_draft else "Start"
            )
            raise KitError(f"{self.name} {lack}. {draft} from this:\n\n{template}")

    def ask(self, verb: str, items: Sequence[Any]) -> list[Any]:
        replies: list[Any] = []
        while len(replies) < len(items):
            self._worker.send(verb, items[len(replies) :])
            replies += self._worker.receive(2 * SECONDS.get(verb, CALL_SECONDS) + 1)
            if isinstance(replies[-1], Stopped):
                item = items[len(replies) - 1]
                given = (
                    item[0] if verb == "accept" else item if verb in ("legal", "misfit") else None
                )
                doing = {"contents": "the file", "misfit": "describe"}.get(verb, verb)
                error = blame(self.name, doing, replies[-1], given)
                raise self.fault(str(error))
        return replies

    def fault(self, message: str) -> KitError:
        """An error of the checker's own making."""
        return Unmade(message) if basis_of(self.text) else KitError(message)

    def misfits(self, inputs: Sequence[bytes]) -> dict[bytes, Misfit]:
        """Those that its `describe` does not allow."""
        found = self.ask("misfit", inputs) if "describe" in self.functions else ()
        return {given: Misfit(*misfit) for given, misfit in zip(inputs, found) if misfit}

    def _binding_misfits(self, inputs: Sequence[bytes]) -> dict[bytes, Misfit]:
        """A draft's bounds are guesses, so nothing is held to them."""
        return {} if self.is_draft else self.misfits(inputs)

    def _illegal(self, inputs: Sequence[bytes]) -> set[bytes]:
        verdicts = self.ask("legal", inputs) if "legal" in self.functions else ()
        return {given for given, is_legal in zip(inputs, verdicts) if not is_legal}

    def refusal(self, given: bytes, name: str) -> str:
        """Why the input of that name is not allowed, or nothing."""
        for misfit in self._binding_misfits([given]).values():
            return f"{self.name}: describe refuses {name}{misfit}"
        return f"{self.name}: legal refuses {name}" if self._illegal([given]) else ""

    def rules_out(self, failed: Case) -> bool:
        """Only the user's own word excuses a failure, and a draft's only one on a draft's input."""
        may_excuse = not basis_of(self.text) and not (self.is_draft and failed.is_trusted)
        return bool(self._illegal([failed.input]) or (may_excuse and self.misfits([failed.input])))

    def dropped(self, inputs: Sequence[bytes], maker: str) -> set[bytes]:
        """Those that break a promise. To break the form or a bound is the maker's mistake."""
        misfits = {} if maker == "describe" else self._binding_misfits(inputs)
        for given, misfit in misfits.items():
            if not misfit.is_promise:
                refusal = f"{self.name}: describe refuses an input of {maker}{misfit}"
                raise KitError(f"{refusal}\nthe input:{_quoted(given)}")
        return {*misfits, *self._illegal([given for given in inputs if given not in misfits])}

    def require_legal_samples(self) -> None:
        for case in self.problem.samples:
            if case.files and (refusal := self.refusal(case.input, shown(case.files[0]))):
                advice = (
                    "if it is not legal, delete it"
                    if case.is_counterexample
                    else "the checker must allow every legal input"
                )
                raise KitError(f"{refusal}; {advice}")

    def check_arguments(self, verb: str, given: bytes) -> None:
        """A wrong number of arguments would crash a right solution."""
        for sample in self.problem.samples[:1]:
            ours, theirs = map(self.problem.style.arguments, (given, sample.input))
            if ours != theirs:
                raise self.fault(
                    f"{self.name}: {verb} gives {ours} arguments, but {sample.name}.in has {theirs}"
                )


@contextlib.contextmanager
def open_checker(problem: Problem) -> Iterator[Checker]:
    """For a command that runs no solution."""
    with (
        TemporaryDirectory(prefix="submitkit-") as scratch,
        contextlib.closing(Checker(problem, Path(scratch))) as checker,
    ):
        checker.load()
        yield checker


def _means_describe(source: Source) -> bool:
    """A checker may have a helper of that name, which it calls, or which describes nothing."""
    if "describe" in source.loaded or len(parameters := source.parameters_of("describe")) != 1:
        return False
    makes_a_call = re.search(rf"\b{parameters[0]}\.({CALLS})\([^)]", source.text)
    return bool(makes_a_call) or top_level_names(source).keys().isdisjoint(FUNCTIONS)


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

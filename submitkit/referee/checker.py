"""The kit's side of a checker: its functions, run in workers, and the blame when they fail."""

import contextlib
import difflib
import os
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from submitkit.core.notes import Note, Reason, note
from submitkit.describe.source import CheckerSource
from submitkit.describe.worker import CALL_SECONDS, MAX_SIZE, SECONDS
from submitkit.draft.notes import basis_of
from submitkit.errors import CannotGenerate, KitError
from submitkit.files import scratch_folder, shown, write_temporary
from submitkit.problem.catalogue import Entry, entry_named_in
from submitkit.problem.problem import Problem
from submitkit.problem.templates import checker_template
from submitkit.process.jobs import Job
from submitkit.process.worker import HELPER_MEGABYTES, Halt, Stopped, Worker, helper
from submitkit.search.choices import Constants
from submitkit.translation import tr, translatable

BY_HAND = {  # what a `describe` stands in for
    "generate": translatable(
        "Or make the inputs yourself: `def generate(rng, size)` returns a small one."
    ),
    "largest": translatable("Or make the inputs yourself: `def largest(rng)` yields the heaviest."),
}
# These are the functions that a worker runs for its verbs. The file's own code has no name.
DOING = {"contents": ""} | dict.fromkeys(["misfit", "test_cases", "worst", "outline"], "describe")


def timeout_for(verb: str) -> float:
    """Return how long to wait for a call.

    A worker stops itself sooner, and can then name the line.
    """
    return 2 * SECONDS.get(verb, CALL_SECONDS) + 1


def blame(name: str, function: str, stopped: Stopped, given: bytes | None = None) -> KitError:
    """Return the error for a function of the file `name`, or for all of it if none is named."""
    endings = {
        Halt.DIED: tr("it ended its process"),
        Halt.OUT_OF_MEMORY: tr("it used over {megabytes} MB", megabytes=HELPER_MEGABYTES),
    }
    ending = endings.get(stopped.halt) or tr("it does not end in time")
    message = stopped.message or (f", `{function}`: {ending}" if function else f": {ending}")
    return KitError(name + message + ("" if given is None else on_input(given)))


def on_input(given: bytes) -> str:
    """Return the lines that quote an input under a message."""
    lines = given[:600].decode(errors="ignore").splitlines()[:10]
    return "\n    ".join(["\n" + tr("on this input:"), *lines])


class Checker:
    """A problem's checker. Where there is no file, it has no functions."""

    has_sizes = True  # Its `generate` is told how large an input to make.

    def __init__(self, problem: Problem, scratch: Path, path: Path | None = None) -> None:
        self.problem, self.scratch, self.path = problem, scratch, path or problem.checker
        self.name = tr("the guessed checker") if path else shown(self.path)
        self.source: CheckerSource | None = None
        self.functions: list[str] = []  # with a `describe`, also the two that it stands in for
        self.maker = "generate"  # of its small inputs
        self.text, self.max_size = "", MAX_SIZE
        # Only a draft's inputs are in doubt: any function that judges is the user's own.
        self.is_draft = False
        self.misses_a_rule = False  # It is a draft whose inputs have proved to be of no use.
        self.is_bold = False  # It is a draft that goes well past the samples.
        self.answer_max: int | None = None  # see referee/trust.py
        self.entry: Entry | None = None  # of the catalogue, if it names one
        self._copy = Path(os.devnull)  # Its decoded text is written there for the workers.
        self._workers: list[Worker] = []

    @property
    def can_generate(self) -> bool:
        return "generate" in self.functions

    @property
    def has_trusted_inputs(self) -> bool:
        return self.can_generate and not self.is_draft

    @property
    def can_make_largest(self) -> bool:
        return "largest" in self.functions

    def load(self) -> None:
        if os.path.lexists(self.path):
            self.source, self._copy = (
                CheckerSource(self.path),
                Path(mkdtemp(dir=self.scratch), "checker"),
            )
            self.text = self.source.text
            self.entry = entry_named_in(self.text)
            write_temporary(self._copy, self.text.encode())
            self.functions = ["describe"] if self.source.has_describe else []
            [(functions, self.max_size, self.is_draft, self.answer_max)] = self.ask(
                "contents", [None]
            )
            taken = {*self.problem.style.takes}
            taken -= (
                set() if self.source.means_legal(self.problem.checker_parameters) else {"legal"}
            )
            if self.functions:
                self.maker = "generate" if "generate" in functions else "describe"
                functions = dict.fromkeys([*functions, *BY_HAND])
            self.functions += [name for name in functions if name in taken]

    @cached_property
    def _worker(self) -> Worker:
        return self.spawn()

    def beside(self, text: str) -> "Checker":
        """Return another checker, for this run only, that is closed with this one."""
        other = Checker(self.problem, self.scratch, Path(mkdtemp(dir=self.scratch), "draft.py"))
        write_temporary(other.path, text.encode())
        other._workers, other._copy = self._workers, other.path
        return other

    def drafted(self, text: str, is_bold: bool) -> "Checker":
        draft = self.beside(text)
        draft.functions, draft.maker = ["describe"], "describe"
        draft.is_draft, draft.is_bold, draft.answer_max = True, is_bold, self.answer_max
        return draft

    def spawn(self, seed: int | None = None, constants: Constants = ()) -> Worker:
        """Start one more worker. Given a seed, it records the draws of the `random` module too."""
        options: dict[str, object] = {"seed": seed, "constants": constants}
        if "describe" not in self.functions:
            return self.spawn_as("worker", options)
        return self.spawn_as("described", {"is_hacked": self.problem.judge.is_hacked, **options})

    def spawn_answer(self) -> Worker:
        """Start a worker whose `slow` is the catalogue's answer to this checker's problem."""
        return self._answer.spawn_as("worker", {"is_catalogues": True})

    @cached_property
    def _answer(self) -> "Checker":
        assert self.entry
        return self.beside(self.entry.answer)

    def spawn_as(
        self, module: str, options: Mapping[str, object], cwd: Path | None = None
    ) -> Worker:
        """Start a module of describe/ on this file. `options` add to those of CheckerModule."""
        file = {"path": str(self.path), "copy": str(self._copy)}
        options = {"is_called": self.problem.style.is_called, **file, **options}
        like = Job([], cwd or self.problem.root, HELPER_MEGABYTES)
        worker = helper(f"describe.{module}", like, **options)
        self._workers.append(worker)
        return worker

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    def unread(self) -> Iterator[Note]:
        """Warn if the file defines what nothing uses, while it lacks what the kit would use."""
        if self.source is None:
            return
        defined, parts = self.source.definitions, (*self.problem.style.takes, "MAX_SIZE")
        used = *parts, "DRAFT", "ANSWER_MAX", *self.source.loaded
        idle = [name for name in defined if name not in used]
        if "describe" in {*defined} - {*self.functions, *self.source.loaded}:
            yield note(Reason.UNUSED_DESCRIBE, checker=self.name)
        if "interact" in idle:
            idle.remove("interact")
            yield note(Reason.UNUSED_INTERACT, checker=self.name)
        if "slow" in defined and self.problem.reference:
            yield note(
                Reason.REFERENCE_BESIDE_SLOW, file=shown(self.problem.reference), checker=self.name
            )
        for name in idle:
            missing = [part for part in parts if part not in (*defined, *self.functions)]
            meant = difflib.get_close_matches(name.lower(), [p.lower() for p in missing], 1)
            options = [part for part in missing if part.lower() in meant]
            if options or (defined[name] and (options := [p for p in missing if p.islower()])):
                yield note(
                    Reason.UNUSED_NAME, checker=self.name, name=name, wanted=", ".join(options)
                )

    def require(self, *names: str) -> None:
        """Raise unless the checker has those functions, and whatever the style needs."""
        if missing := [x for x in (*self.problem.style.needs, *names) if x not in self.functions]:
            parts = (
                tr("`describe` or `{name}`", name=x) if x in BY_HAND else f"`{x}`" for x in missing
            )
            lack = tr("{checker} does not exist.", checker=self.name)
            if self.source:
                lack = tr(
                    "{checker} lacks {functions}.", checker=self.name, functions="; ".join(parts)
                )
            start = tr("Start from this:")
            template = checker_template(missing, self.problem.style, self.problem.source)
            if self.problem.samples and not (self.source or self.problem.style.needs):
                start = tr(
                    "`submitkit draft {name}` writes one from the samples. Or start from this:",
                    name=self.problem.name,
                )
            others = "".join(f"\n\n# {tr(BY_HAND[x])}" for x in BY_HAND if x in missing)
            raise KitError(f"{lack} {start}\n\n{template}{others}")

    def ask(self, verb: str, items: Sequence[Any], timeout: float | None = None) -> list[Any]:
        replies: list[Any] = []
        while len(replies) < len(items):
            self._worker.send(verb, items[len(replies) :])
            replies += self._worker.receive(timeout or timeout_for(verb))
            if isinstance(replies[-1], Stopped):
                item = items[len(replies) - 1]
                has_input = verb in ("legal", "misfit")
                given = item[0] if verb == "accept" else item if has_input else None
                raise self.fault_of(verb, replies[-1], given)
        return replies

    def fault_of(self, verb: str, stopped: Stopped, given: bytes | None = None) -> KitError:
        return self.fault(str(blame(self.name, DOING.get(verb, verb), stopped, given)))

    def fault(self, message: str) -> KitError:
        """Return an error of the checker's own making."""
        return CannotGenerate(message) if basis_of(self.text) else KitError(message)

    def check_arguments(self, verb: str, given: bytes) -> None:
        """Raise if an input has a wrong number of arguments, which would crash a right solution."""
        for sample in self.problem.samples[:1]:
            ours, theirs = map(self.problem.style.arguments, (given, sample.input))
            if ours != theirs:
                raise self.fault(
                    tr(
                        "{checker}: `{function}` gives {ours} arguments, but {sample}.in has"
                        " {theirs}",
                        checker=self.name,
                        function=verb,
                        ours=ours,
                        sample=sample.name,
                        theirs=theirs,
                    )
                )


@contextlib.contextmanager
def open_checker(problem: Problem, text: str = "") -> Iterator[Checker]:
    """Open a checker for a command that runs no solution.

    A text stands in for the problem's own.
    """
    with (
        scratch_folder() as scratch,
        contextlib.closing(Checker(problem, Path(scratch))) as checker,
    ):
        chosen = checker.beside(text) if text else checker
        chosen.load()
        yield chosen

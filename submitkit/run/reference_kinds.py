"""The references that have answers: `slow`, the catalogue's, a command, or a source."""

import math
import os
import re
import time
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from submitkit.core.results import Verdict
from submitkit.errors import KitError
from submitkit.files import decode, read_bytes, shown, with_last_newline
from submitkit.problem.first_run import built_modules, uses_first_run
from submitkit.problem.lesson import Lesson
from submitkit.problem.source import SOURCE_MEGABYTES, Source
from submitkit.problem.workspace import SOURCES
from submitkit.process.interpreters import choose_python
from submitkit.process.pool import Pool
from submitkit.process.worker import Halt, Stopped, Worker
from submitkit.run.checker import HELPER_MEGABYTES, Checker, helper
from submitkit.run.compiler import RESULT_MARK, STACK_MEGABYTES, build
from submitkit.run.host_pool import HostPool
from submitkit.run.interactive import Interaction
from submitkit.run.library import Library
from submitkit.run.program import Conditions, Program
from submitkit.run.reference import Expected, Reference
from submitkit.run.share import TimeShare
from submitkit.system import kit

CHECKING_SHARE = 0.25  # of the time, at most, goes to confirming a host's word for a crash


class PooledReference(Reference):
    """One that answers in workers of its own."""

    has_answers = True

    def __init__(self, checker: Checker, spawn: Callable[[], Worker]) -> None:
        super().__init__(checker)
        self._pool = Pool(spawn)

    def send(self, inputs: Sequence[bytes], deadline: float = math.inf) -> None:
        self._pool.send("answer", inputs, deadline)

    def receive(self, timeout: float) -> Sequence[Expected]:
        return self._pool.receive(timeout)

    def confirm(self, given: bytes, claimed: bytes | None) -> Expected:
        self.close()
        self.send([given])
        [answer] = self.receive(self.timeout)
        if (
            isinstance(answer, bytes)
            and claimed is not None
            and self.refuses(given, claimed, answer)
        ):
            before, now = (f"{text.decode().strip()!r:.60}" for text in (claimed, answer))
            words = f": it answers {before} after other inputs and {now} in a new process;"
            return Stopped.of(f"{words} does it keep a global, or depend on chance?")
        return answer

    def close(self) -> None:
        self._pool.close()


class SlowReference(PooledReference):
    verb = "slow"
    timeout = Reference.timeout + 1  # its worker stops it sooner, and can name the line

    def __init__(self, checker: Checker) -> None:
        super().__init__(checker, checker.spawn)
        self.text = checker.text


class LessonReference(PooledReference):
    """The catalogue's answer. Its text never reaches the workspace or a report."""

    is_for_all_sizes = True
    timeout = 10

    def __init__(self, checker: Checker, lesson: Lesson) -> None:
        answer = checker.beside(lesson.answer)
        super().__init__(checker, lambda: answer.spawn(module="lesson"))
        self.name, self.text = "the catalogue's answer", lesson.answer

    def seconds(self, given: bytes) -> float:
        """Of the processor, in its call alone."""
        self._pool.send("seconds", [given], math.inf)
        [seconds] = self._pool.receive(2 * self.timeout)
        if isinstance(seconds, Stopped):
            raise self.blame(seconds, given)
        return float(seconds)


class CommandReference(PooledReference):
    """Any program that reads what an .in would hold, and prints what its .out would."""

    may_overflow = True

    def __init__(self, checker: Checker, name: str, command: list[str]) -> None:
        super().__init__(checker, self._spawn)
        self.name, self._command = name, command
        own = os.path.realpath(self.problem.solution)
        self.is_the_solution = own in map(os.path.realpath, command)

    def _spawn(self) -> Worker:
        return helper("command", Path.cwd(), command=self._command)

    def receive(self, timeout: float) -> Sequence[Expected]:
        replies = super().receive(timeout)
        return [self._read(one) if isinstance(one, bytes) else one for one in replies]

    def _read(self, printed: bytes) -> bytes | Stopped:
        text = with_last_newline(printed.decode(errors="replace").replace("\r\n", "\n"))
        try:
            return self.problem.style.read_answer(text, "")
        except KitError:
            return Stopped.of(f": gave {text!r:.60}, which is not one JSON value")


class CppReference(CommandReference):
    def __init__(self, checker: Checker, path: Path) -> None:
        super().__init__(checker, shown(path), [])
        self._path, self.text = path, decode(read_bytes(path, SOURCE_MEGABYTES), self.name)
        self._is_called = self.problem.style.is_imported and bool(
            re.search(r"\bsolution\s*\(", self.text)
        )

    @cached_property
    def _program(self) -> Path:
        return build(self._path, self.text, self._is_called, self.problem.judge.macros)

    def _spawn(self) -> Worker:
        options = {"is_isolated": True, "stack_megabytes": STACK_MEGABYTES}
        return helper("command", self.checker.scratch, options, command=[str(self._program)])

    def _read(self, printed: bytes) -> bytes | Stopped:
        if self._is_called and RESULT_MARK not in printed:
            return Stopped.of(": ended before solution returned")
        return super()._read(printed.rpartition(RESULT_MARK)[2] if self._is_called else printed)


class PythonReference(Reference):
    """Hosted as the solution is, but with every package and hardly a limit."""

    has_answers = True

    def __init__(self, checker: Checker, source: Source, python: str | None) -> None:
        super().__init__(checker)
        self.name, self._source, self._python = source.name, source, python
        self.text, self._checking = source.text, TimeShare(CHECKING_SHARE)
        self.is_the_solution = source.code == self.problem.source.code

    @cached_property
    def _hosts(self) -> HostPool:
        problem, source = self.problem, self._source
        packages = tuple(sorted(source.packages - built_modules(source, problem.judge)))
        python = choose_python(self._python, problem.judge.cpython.version, False, packages)
        limits = max(10, problem.seconds), HELPER_MEGABYTES, Library(packages)
        conditions = Conditions(
            python,
            *limits,
            stack_megabytes=STACK_MEGABYTES,
            stands_in_for_pypy=not python.is_pypy,
            has_first_run=uses_first_run(source, problem.judge),
        )
        return HostPool(Program(source, problem.style, conditions, self.checker.scratch))

    def send(self, inputs: Sequence[bytes], deadline: float = math.inf) -> None:
        self._inputs = inputs
        self._hosts.send(inputs, deadline, spread=True)

    def receive(self, timeout: float) -> Sequence[Expected]:
        start = self._hosts.start_seconds or 0
        answers: list[Expected] = list(self._hosts.receive(max(timeout, 2 * start)))
        for index, answer in enumerate(answers):
            is_crash = isinstance(answer, Stopped) and answer.halt is not Halt.LATE
            if is_crash and self._checking.has_room():
                began = time.monotonic()
                answers[index] = self.confirm(self._inputs[index], None)
                self._checking.spend(time.monotonic() - began)
                if isinstance(answers[index], bytes):
                    self.slow_down()
                    return answers[: index + 1]
        return answers

    def confirm(self, given: bytes, claimed: bytes | None) -> Expected:
        run = self._hosts.program.run(given)
        if not run.fault:
            return run.answer
        (verdict, cause), prints = run.fault, self._source.shortened(run.prints).splitlines()[-8:]
        message = "\n    ".join([f": {verdict.value}: {cause}", *prints])
        return Stopped.of(message, is_late=verdict is Verdict.TLE)

    def slow_down(self) -> None:
        self._hosts.slow_down()

    def close(self) -> None:
        if "_hosts" in vars(self):
            self._hosts.close()
            self._hosts.program.close()


def choose_reference(checker: Checker, against: str | None, python: str | None) -> Reference:
    """--against; else the checker's `slow`; else the kept source; else the catalogue's."""
    if not checker.problem.style.has_answers:
        if against is not None:
            raise KitError(f"--against {against}: an interactive problem is judged by its interact")
        return Interaction(checker)
    if against is None and "slow" in checker.functions:
        return SlowReference(checker)
    path = checker.problem.reference if against is None else source_in(against)
    if path and path.suffix.lower() != ".py":
        return CppReference(checker, path)
    if path:
        return _python_reference(checker, Source(path, is_published=True), against or "", python)
    if against is None:
        return LessonReference(checker, checker.lesson) if checker.lesson else Reference(checker)
    return CommandReference(checker, f"--against {against}", command_in("--against", against))


def command_in(option: str, given: str) -> list[str]:
    try:
        command = kit.split_line(given)
    except ValueError as error:
        raise KitError(f"{option} {given}: {error}") from None
    if not command:
        raise KitError(f"{option} needs a source or a command, such as {option} other.cpp")
    return command


def source_in(against: str) -> Path | None:
    """`python3 other.py` ends like a source, and is a command."""
    path = Path(os.path.abspath(os.path.expanduser(against)))
    is_source = path.suffix.lower() in SOURCES
    return path if is_source and (os.path.exists(path) or " " not in against) else None


def _python_reference(
    checker: Checker, source: Source, against: str, python: str | None
) -> Reference:
    is_called = checker.problem.style.is_imported
    if not (is_called and source.defines_solution):
        is_program = kit.IS_UNIX and "/" in against and os.access(source.path, os.X_OK)
        if is_program and source.text.startswith("#!"):
            return CommandReference(checker, source.name, [str(source.path)])  # it names its Python
        if is_called:  # a script that reads the arguments and prints the result
            command = [choose_python(python, None).path, str(source.path)]
            return CommandReference(checker, source.name, command)
    return PythonReference(checker, source, python)

"""The reference: whatever says if an answer is right.

Its answers come from a program, or from a function in a checker's worker. With neither, it is the
checker's `accept` alone, or nothing. It is distrusted until it agrees with the samples.
"""

import contextlib
import math
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from submitkit.core.results import ACCEPTED, Case, Defect, Diagnosis, Verdict
from submitkit.describe.worker import ANSWER_SECONDS
from submitkit.errors import Contradiction, KitError, UnsoundReference
from submitkit.files import shown
from submitkit.languages.language import Role, Source
from submitkit.languages.program import Program
from submitkit.languages.registry import read_source, source_named
from submitkit.languages.workers import Workers
from submitkit.process.work import TimeShare
from submitkit.process.worker import Halt, Stopped
from submitkit.referee.checker import Checker, blame, on_input
from submitkit.translation import tr, translatable

Expected = bytes | Stopped | None  # It is None where the reference has no answers of its own.
CATALOGUE, CATALOGUE_SECONDS = translatable("the kit's own answer"), 10
CHECKING_SHARE = 0.25  # of the time, at most, goes to confirming a worker's word for a crash


class Reference:
    def __init__(
        self, checker: Checker, source: Source | None, interpreter: str | None = None
    ) -> None:
        """Take the source's answers; else those of the checker's `slow`; else the catalogue's."""
        self.checker, self.problem, self._interpreter = checker, checker.problem, interpreter
        self.name, self.text, self._verb = checker.name, "", ""
        self.timeout: float = ANSWER_SECONDS  # for one answer
        self.is_for_all_sizes = False  # Otherwise it may be a brute force.
        self.slowest = 0.0  # seconds, on a sample
        self.keeps_up = True  # Once it has stalled or crashed on larger inputs, it gets no more.
        self._source = source
        self._function: Workers | None = None
        self._accepts_timeout: float | None = None
        self._checking = TimeShare(CHECKING_SHARE)
        if source:
            self.name, self.text = source.name, source.text
        elif not self.problem.style.has_answers:
            self.text = checker.text
        elif "slow" in checker.functions:
            self._function, self.text, self._verb = Workers(checker.spawn), checker.text, "slow"
            self.timeout += 1  # Its worker stops it sooner, and can then name the line.
        elif checker.entry:  # Its text never reaches the workspace or a report.
            self._function, self.text = Workers(checker.spawn_answer), checker.entry.answer
            self.name, self.timeout, self.is_for_all_sizes = tr(CATALOGUE), CATALOGUE_SECONDS, True

    @cached_property
    def _program(self) -> Program | None:
        task = self.problem.task(Role.REFERENCE, self.checker.scratch, self._interpreter)
        return self._source.build(task) if self._source else None

    @property
    def _workers(self) -> Workers | None:
        return self._program.workers if self._program else self._function

    @property
    def has_answers(self) -> bool:
        """Check whether it gives expected answers. After a dialogue, each of those is empty."""
        return bool(self._source or self._function) or not self.problem.style.has_answers

    @property
    def checks_answers(self) -> bool:
        return self.has_answers or "accept" in self.checker.functions

    @property
    def can_compare(self) -> bool:
        return self.checks_answers and self.problem.style.has_answers

    @property
    def can_compare_large_answers(self) -> bool:
        return self.can_compare and self.keeps_up

    @property
    def may_overflow(self) -> bool:
        return self._program is not None and self._program.may_overflow

    @property
    def is_the_solution(self) -> bool:
        return self._source is not None and self._source.is_copy_of(self.problem.source)

    @contextlib.contextmanager
    def waiting(self, seconds: float) -> Iterator[None]:
        """Give an answer that long for a while, and the checker's `accept` too."""
        usual, self.timeout, self._accepts_timeout = self.timeout, seconds, seconds
        try:
            yield
        finally:
            self.timeout, self._accepts_timeout = usual, None

    def ask(
        self, inputs: Sequence[bytes], deadline: float = math.inf
    ) -> Callable[[float], Sequence[Expected]]:
        """Start on the inputs, and return a function that waits for the first answers."""
        if (workers := self._workers) is None:
            return lambda _: [b"" if self.has_answers else None] * len(inputs)
        pending = workers.run_many(inputs, deadline)

        def receive(timeout: float) -> Sequence[Expected]:
            answers = pending(max(timeout, 2 * workers.start_seconds))
            return answers if workers.are_exact else self._with_crashes_confirmed(inputs, answers)

        return receive

    def _with_crashes_confirmed(
        self, inputs: Sequence[bytes], replies: Sequence[Expected]
    ) -> list[Expected]:
        answers = list(replies)
        for index, answer in enumerate(replies):
            is_crash = isinstance(answer, Stopped) and answer.halt is not Halt.LATE
            if is_crash and self._checking.has_room():
                began = time.monotonic()
                answers[index] = self.confirm(inputs[index], None)
                self._checking.spend(time.monotonic() - began)
                if isinstance(answers[index], bytes):
                    self.isolate()
                    return answers[: index + 1]
        return answers

    def confirm(self, given: bytes, claimed: bytes | None) -> Expected:
        """Return its answer from a new process, where no earlier input can have left anything."""
        if (workers := self._workers) is None:
            return claimed
        answer = self._afresh(given)
        if not (workers.are_exact and isinstance(answer, bytes)) or claimed is None:
            return answer
        if self.refuses(given, claimed, answer):
            before, now = (f"{text.decode().strip()!r:.60}" for text in (claimed, answer))
            words = tr(
                "it answers {before} after other inputs and {now} in a new process; does it keep a"
                " global, or depend on chance?",
                before=before,
                now=now,
            )
            return Stopped.of(f": {words}")
        return answer

    def _afresh(self, given: bytes) -> Expected:
        if self._program is None:
            self.close()
            return self.ask([given])(self.timeout)[0]
        run = self._program.run(given)
        if not run.fault:
            return run.answer
        verdict, cause = run.fault
        place = tr(", line {line}", line=run.stack[0].line) if run.stack else ""
        lines = [f"{place}: {tr(verdict.value)}: {cause}", *run.prints.splitlines()[-8:]]
        return Stopped.of("\n    ".join(lines), is_late=verdict is Verdict.TLE)

    def start(self) -> None:
        """Start a function's worker ahead of its use. A program may first have to be built."""
        if self._function:
            self._function.start(1)

    def isolate(self) -> None:
        if workers := self._workers:
            workers.isolate()

    def close(self) -> None:
        """End its processes. They start again when they are needed."""
        if runner := vars(self).get("_program") or self._function:
            runner.close()

    def compare(self, rows: Sequence[tuple[bytes, bytes, bytes | None]]) -> list[Diagnosis]:
        """Judge each row of an input, an answer and the expected answer."""
        if "accept" not in self.checker.functions:
            compare = self.problem.compare
            return [ACCEPTED if right is None else compare(ours, right) for _, ours, right in rows]
        causes = self.checker.ask("accept", rows, self._accepts_timeout)
        return [Diagnosis(Verdict.WA, cause) if cause else ACCEPTED for cause in causes]

    def refuses(self, given: bytes, answer: bytes, expected: bytes | None) -> bool:
        [diagnosis] = self.compare([(given, answer, expected)])
        return diagnosis.verdict not in (Verdict.AC, Verdict.UNKNOWN)

    def blame(self, stopped: Stopped, given: bytes) -> KitError:
        return blame(self.name, self._verb, stopped, given)

    def answer(self, given: bytes) -> bytes | None:
        """Return the answer to a single input, once the reference has agreed with the samples."""
        self.try_on(self.problem.answered)
        self.close()
        [answer] = self.ask([given])(self.timeout)
        if isinstance(answer, Stopped):
            raise self.blame(answer, given)
        self.require_sound(given)
        return answer

    def require_sound(self, given: bytes) -> None:
        """Raise if its answer to an input rests on undefined behaviour.

        A defect that a sample has too does no harm there, and so is taken for harmless.
        """
        defect = self._defect(given)
        samples = (case for case in self.problem.answered if not case.is_counterexample)
        on_samples = (self._defect(case.input) for case in samples)
        if defect is None or any(one and one.line == defect.line for one in on_samples):
            return
        place = self.name + (tr(", line {line}", line=defect.line) if defect.line else "")
        advice = tr(
            "So its answer proves nothing. Fix that, or make it assert that its input is small"
        )
        raise UnsoundReference(f"{place}: {defect.cause}. {advice}{on_input(given)}")

    def why_unsound(self, case: Case) -> str:
        """Say why its answer to an input means nothing.

        A defect is excused only by a draft's input, which may be illegal. On another it raises.
        """
        if why := self._source and self._source.why_unfit(case, self.problem.style):
            return f"{self.name}: {why}"
        try:
            self.require_sound(case.input)
        except UnsoundReference as error:
            if case.is_trusted:
                raise
            return str(error)
        return ""

    def _defect(self, given: bytes) -> Defect | None:
        program = self._program
        if program and program.has_checked_build:
            return program.defect(given, program.run(given))
        return None

    def try_on(self, samples: list[Case]) -> list[str]:
        """Raise unless the reference agrees with the samples.

        Return those that it is too slow for.
        """
        skipped: list[str] = []
        for case in sorted(samples, key=lambda case: len(case.input)):
            if len(skipped) >= 2 or not self._agrees(case):  # after two, the rest are longer still
                skipped.append(case.name)
        return skipped

    def _agrees(self, case: Case) -> bool:
        receive, began = self.ask([case.input]), time.monotonic()
        [answer] = receive(self.timeout)
        if isinstance(answer, bytes):
            self.slowest = max(self.slowest, time.monotonic() - began)
            if self.refuses(case.input, answer, case.expected):
                answer = self.confirm(case.input, answer)
                self.isolate()
        if isinstance(answer, Stopped):
            if answer.halt is Halt.LATE:
                return False
            which = tr("that input is {name}", name=case.name)
            raise KitError(f"{self.blame(answer, case.input)}\n{which}")
        if self.refuses(
            case.input, case.expected or b"" if answer is None else answer, case.expected
        ):
            raise Contradiction(self._contradiction(case, answer or b""))
        return True

    def _contradiction(self, case: Case, answer: bytes) -> str:
        given, name = map(shown, case.files) if case.files else (case.name, case.name)
        advice = tr("correct the one that is wrong")
        if case.is_counterexample:
            advice = tr("if a wrong reference saved that, delete it and {file}", file=given)
        ours, theirs = (
            text.decode(errors="replace").strip() for text in (answer, case.expected or b"")
        )
        return tr(
            "{reference} contradicts {file}; {advice}\n"
            "    the reference: {ours!r:.200}\n    the file:      {theirs!r:.200}",
            reference=self.name,
            file=name,
            advice=advice,
            ours=ours,
            theirs=theirs,
        )


def reference_source(checker: Checker, against: str | None) -> Source | None:
    """Return what --against names; else the kept source, unless the checker has a `slow`."""
    problem = checker.problem
    if not problem.style.has_answers:
        if against is not None:
            raise KitError(
                tr(
                    "--against {file}: an interactive problem is judged by its `interact`",
                    file=against,
                )
            )
        return None
    if against is not None:
        return source_named("--against", against, Role.REFERENCE, problem.style.is_called)
    if problem.reference and "slow" not in checker.functions:
        return read_source(problem.reference, Role.REFERENCE)
    return None

"""A reference: whatever says if an answer is right. Those that answer: reference_kinds.py."""

import contextlib
import math
import time
from collections.abc import Iterator, Sequence

from submitkit.core.results import ACCEPTED, Case, Diagnosis, Verdict
from submitkit.errors import Contradiction, KitError
from submitkit.files import shown
from submitkit.guest.checker import ANSWER_SECONDS
from submitkit.process.worker import Halt, Stopped
from submitkit.run.checker import Checker, blame

Expected = bytes | Stopped | None  # None: this reference has no answers of its own


class Reference:
    """This one has no answers: it is the checker's `accept` alone, or nothing."""

    has_answers = False
    is_for_all_sizes = False  # else it may be a brute force
    may_overflow = False  # Its integers may have a fixed width.
    is_the_solution = False  # or a copy of it
    text = ""  # of its source
    verb = "it"  # in a complaint
    timeout: float = ANSWER_SECONDS  # for one answer

    def __init__(self, checker: Checker) -> None:
        self.checker, self.problem, self.name = checker, checker.problem, checker.name
        self.slowest = 0.0  # seconds, on a sample
        self.keeps_up = True  # Once it has stalled or crashed on larger inputs, it gets no more.
        self._accepts_timeout: float | None = None

    @property
    def checks_answers(self) -> bool:
        return self.has_answers or "accept" in self.checker.functions

    @property
    def can_compare(self) -> bool:
        return self.checks_answers and self.problem.style.has_answers

    @property
    def can_compare_large_answers(self) -> bool:
        return self.can_compare and self.keeps_up

    @contextlib.contextmanager
    def waiting(self, seconds: float) -> Iterator[None]:
        """Meanwhile, an answer gets that long, and so does the checker's `accept`."""
        usual, self.timeout, self._accepts_timeout = self.timeout, seconds, seconds
        try:
            yield
        finally:
            self.timeout, self._accepts_timeout = usual, None

    def send(self, inputs: Sequence[bytes], deadline: float = math.inf) -> None:
        self._count = len(inputs)

    def receive(self, timeout: float) -> Sequence[Expected]:
        """The answers to the first inputs that were sent, one at least."""
        return [None] * self._count

    def confirm(self, given: bytes, claimed: bytes | None) -> Expected:
        """Its answer from a new process, where no earlier input can have left anything."""
        return claimed

    def slow_down(self) -> None:
        """After an answer that `confirm` did not give."""

    def close(self) -> None:
        """End its processes. They start again when they are needed."""

    def compare(self, rows: Sequence[tuple[bytes, bytes, bytes | None]]) -> list[Diagnosis]:
        """For each input, answer and expected answer."""
        if "accept" not in self.checker.functions:
            compare = self.problem.compare
            return [ACCEPTED if right is None else compare(ours, right) for _, ours, right in rows]
        causes = self.checker.ask("accept", rows, self._accepts_timeout)
        return [Diagnosis(Verdict.WA, cause) if cause else ACCEPTED for cause in causes]

    def refuses(self, given: bytes, answer: bytes, expected: bytes | None) -> bool:
        [diagnosis] = self.compare([(given, answer, expected)])
        return diagnosis.verdict not in (Verdict.AC, Verdict.UNKNOWN)

    def blame(self, stopped: Stopped, given: bytes) -> KitError:
        return blame(self.name, self.verb, stopped, given)

    def answer(self, given: bytes) -> bytes | None:
        """To a single input, once it has agreed with the samples."""
        self.try_on(self.problem.answered)
        self.close()
        self.send([given])
        [answer] = self.receive(self.timeout)
        if isinstance(answer, Stopped):
            raise self.blame(answer, given)
        return answer

    def try_on(self, samples: list[Case]) -> list[str]:
        """It is distrusted until it agrees with the samples. Returns those it is too slow for."""
        skipped: list[str] = []
        for case in sorted(samples, key=lambda case: len(case.input)):
            if len(skipped) >= 2 or not self._agrees(case):  # after two, the rest are longer still
                skipped.append(case.name)
        return skipped

    def _agrees(self, case: Case) -> bool:
        self.send([case.input])
        began = time.monotonic()
        [answer] = self.receive(self.timeout)
        if isinstance(answer, bytes):
            self.slowest = max(self.slowest, time.monotonic() - began)
            if self.refuses(case.input, answer, case.expected):
                answer = self.confirm(case.input, answer)
                self.slow_down()
        if isinstance(answer, Stopped):
            if answer.halt is Halt.LATE:
                return False
            raise KitError(f"{self.blame(answer, case.input)}\nwhich is {case.name}")
        if self.refuses(
            case.input, case.expected or b"" if answer is None else answer, case.expected
        ):
            raise Contradiction(self._contradiction(case, answer or b""))
        return True

    def _contradiction(self, case: Case, answer: bytes) -> str:
        given, name = map(shown, case.files) if case.files else (case.name, case.name)
        advice = "correct the one that is wrong"
        if case.is_counterexample:
            advice = f"if a wrong reference saved that, delete it and {given}"
        ours, theirs = (
            text.decode(errors="replace").strip() for text in (answer, case.expected or b"")
        )
        return (
            f"{self.name} contradicts {name}; {advice}\n"
            f"    the reference: {ours!r:.200}\n    the file:      {theirs!r:.200}"
        )

"""A reference: whatever says if an answer is right. Its kinds differ only in how they answer."""

import math
import shlex
from collections.abc import Sequence
from pathlib import Path

from submitkit.errors import KitError
from submitkit.files import shown, with_last_newline
from submitkit.guest.checker import ANSWER_SECONDS
from submitkit.problem.case import ACCEPTED, Case, Ruling, Verdict
from submitkit.process.pool import Pool
from submitkit.process.worker import Stopped
from submitkit.run.checker import Checker, blame, helper

Expected = bytes | Stopped | None  # None: this reference has no answers of its own


class Reference:
    """This one has no answers. It compares with a given one, by `accept` or else by the rule."""

    has_answers = False

    def __init__(self, checker: Checker) -> None:
        self.checker, self.problem, self.name = checker, checker.problem, checker.name

    def send(self, inputs: Sequence[bytes], deadline: float = math.inf) -> None:
        self._count = len(inputs)

    def receive(self) -> Sequence[Expected]:
        """The answers to the first inputs that were sent, one at least."""
        return [None] * self._count

    def close(self) -> None:
        """End its processes. They start again when they are needed."""

    def compare(self, rows: Sequence[tuple[bytes, bytes, bytes | None]]) -> list[Ruling]:
        """For each input, answer and expected answer."""
        if "accept" in self.checker.functions and rows:
            causes = self.checker.ask("accept", rows)
            return [Ruling(Verdict.WA, cause) if cause else ACCEPTED for cause in causes]
        compare = self.problem.compare
        return [ACCEPTED if right is None else compare(answer, right) for _, answer, right in rows]

    def blame(self, stopped: Stopped, given: bytes) -> KitError:
        return blame(self.name, "slow", stopped, given)

    def confirm(self, given: bytes, claimed: bytes | None) -> bytes | None:
        """Its answer from a new process, where no earlier input can have left anything."""
        return claimed

    def slow_down(self) -> None:
        """After an answer that `confirm` did not give."""

    def try_on(self, samples: list[Case]) -> list[str]:
        """It is distrusted until it agrees with the samples. Returns those it is too slow for."""
        skipped: list[str] = []
        for case in sorted(samples, key=lambda case: len(case.input)):
            if len(skipped) >= 2 or not self._agrees(case):  # after two, the rest are longer still
                skipped.append(case.name)
        return skipped

    def _agrees(self, case: Case) -> bool:
        self.send([case.input])
        [answer] = self.receive()
        if isinstance(answer, Stopped) and answer.kind != "late":
            raise self.blame(answer, case.input)
        if isinstance(answer, bytes) and self._refuses(case, answer):
            answer = self.confirm(case.input, answer) or b""
            if self._refuses(case, answer):
                raise KitError(self._contradiction(case, answer))
            self.slow_down()
        return not isinstance(answer, Stopped)

    def _refuses(self, case: Case, answer: bytes) -> bool:
        [ruling] = self.compare([(case.input, answer, case.expected)])
        return ruling.verdict not in (Verdict.AC, Verdict.UNKNOWN)

    def _contradiction(self, case: Case, answer: bytes) -> str:
        name = shown(self.problem.folder / f"{case.name}.out")
        advice = "correct the one that is wrong"
        if case.is_counterexample:
            advice = "if a wrong reference saved that, delete it and its .in"
        ours, theirs = (text.decode().strip() for text in (answer, case.expected or b""))
        return (
            f"{self.name} contradicts {name}; {advice}\n"
            f"    the reference: {ours!r:.200}\n    the file:      {theirs!r:.200}"
        )


class SlowReference(Reference):
    """The checker's `slow`."""

    has_answers = True

    def __init__(self, checker: Checker) -> None:
        super().__init__(checker)
        self._pool = Pool(checker.spawn)

    def send(self, inputs: Sequence[bytes], deadline: float = math.inf) -> None:
        self._pool.send("answer", inputs, deadline)

    def receive(self) -> Sequence[Expected]:
        return self._pool.receive(ANSWER_SECONDS + 1)

    def confirm(self, given: bytes, claimed: bytes | None) -> bytes | None:
        self.close()
        self.send([given])
        [answer] = self.receive()
        if isinstance(answer, Stopped) and answer.kind != "late":
            raise self.blame(answer, given)
        if not isinstance(answer, bytes):
            return claimed
        if claimed is not None and self._refuses(Case("", given, answer), claimed):
            texts = (f"{text.decode().strip()!r:.60}" for text in (claimed, answer))
            message = ": it answers {} after other inputs and {} in a new process;".format(*texts)
            raise self.blame(Stopped("fault", f"{message} does it keep a global?"), given)
        return answer

    def close(self) -> None:
        self._pool.close()


class CommandReference(SlowReference):
    """Any program that reads what an .in would hold, and prints what its .out would."""

    def __init__(self, checker: Checker, line: str) -> None:
        super().__init__(checker)
        self.name = f"--against {line}"
        try:
            command = shlex.split(line)
        except ValueError as error:
            raise KitError(f"{self.name}: {error}") from None
        if not command:
            raise KitError("--against needs a command, such as --against ./a.out")
        here = Path.cwd()
        self._pool = Pool(lambda: helper("command", here, command=command, seconds=ANSWER_SECONDS))

    def receive(self) -> Sequence[Expected]:
        return [self._read(one) if isinstance(one, bytes) else one for one in super().receive()]

    def _read(self, printed: bytes) -> bytes:
        text = with_last_newline(printed.decode(errors="replace").replace("\r\n", "\n"))
        return self.problem.style.read_answer(text, f"what {self.name} printed")


def choose_reference(checker: Checker, against: str | None) -> Reference:
    if against is not None:
        return CommandReference(checker, against)
    return SlowReference(checker) if "slow" in checker.functions else Reference(checker)

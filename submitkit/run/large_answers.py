"""Comparing the answers on large inputs, for as long as the reference is quick enough.

A reference may be a brute force, so one that stalls or crashes here is not at fault. It is merely
asked no more.
"""

import math
import time
from collections.abc import Callable
from dataclasses import replace

from submitkit.errors import KitError
from submitkit.problem.case import Case, Judgement, Verdict
from submitkit.process import work
from submitkit.process.worker import Halt, Stopped
from submitkit.run.ladder import STEP, Ladder
from submitkit.run.legality import unfit
from submitkit.run.promise import under_promise
from submitkit.run.referee import Referee
from submitkit.run.reference import Reference

ON_A_RUNG, ON_THE_LARGEST = 0.5, 2  # seconds that a reference gets at the least
SLOWER = 5  # and on top of that, so many times the solution's own
SHRINK_SECONDS = 5  # of work


class LargeAnswers:
    def __init__(self, referee: Referee, is_wanted: bool) -> None:
        self._referee, self._reference = referee, referee.reference
        self.ladder, self.is_on = Ladder(referee.checker), is_wanted and can_compare(referee)
        self.complaint = ""  # about the reference, once it is asked no more
        self._has_climbed = self._reference.is_for_all_sizes
        self._seconds = 0.0  # that its last answer took

    def on_a_rung(self, limits: Judgement) -> Judgement:
        """`limits` has judged all but the answer. It is returned if that cannot be compared."""
        self._has_climbed = True
        return self._compared(limits, self._patience(ON_A_RUNG, limits.run.seconds))

    def on_the_largest(self, limits: Judgement, kind: str) -> Judgement:
        """A brute force gives itself away sooner on an input a tenth of the size."""
        seconds = limits.run.seconds
        if self.is_on and kind and not self._has_climbed:
            self._has_climbed = True
            if case := self.ladder.case(kind, max(1, self.ladder.top // STEP)):
                self._answer(case, self._patience(ON_A_RUNG, seconds / STEP))
        return self._compared(limits, self._patience(ON_THE_LARGEST, seconds))

    def _patience(self, least: float, own: float) -> float:
        if self._reference.is_for_all_sizes:
            return self._reference.patience
        more = min(self._referee.problem.seconds, SLOWER * own)
        return least + more + 2 * self._reference.slowest

    def _answer(self, case: Case, patience: float) -> Case | None:
        if not self.is_on:
            return None
        self._reference.send([case.input])
        began = time.monotonic()
        [answer] = self._reference.receive(patience)
        self._seconds = time.monotonic() - began
        return self._answered(case, answer)

    def _answered(self, case: Case, answer: bytes | Stopped | None) -> Case | None:
        if not isinstance(answer, Stopped):
            return case._replace(expected=answer)
        slow = too_slow(self._reference)
        self._give_up(slow if answer.halt is Halt.LATE else self._reference.blame(answer, b""))
        return None

    def _give_up(self, why: object) -> None:
        self.is_on, self.complaint = False, str(why)

    def _compared(self, limits: Judgement, patience: float) -> Judgement:
        case = self._answer(limits.case, patience)
        if case is None:
            return limits
        try:
            with self._reference.waiting(patience):
                judgement = self._confirmed(self._referee.judge(case, limits.run))
            return under_promise(self._reference, judgement) if judgement else limits
        except KitError as error:  # an `accept` can be a brute force too
            self._give_up(error)
            return limits

    def _confirmed(self, judgement: Judgement) -> Judgement | None:
        """A wrong answer is held against the one that the reference gives in a new process."""
        if judgement.passed or judgement.run.failure:
            return judgement
        case = judgement.case
        anew = self._answered(case, self._reference.confirm(case.input, case.expected))
        return anew and self._referee.judge(anew, judgement.run)

    def smallest(
        self, failure: Judgement, kind: str, size: int, progress: Callable[[float, str], None]
    ) -> Judgement | None:
        """The same kind of case at the least size that is seen to fail as it does.

        None if the reference stalls on a smaller one. Then it is a brute force whose counter has
        overflowed, as `1 << n` does in C++, and its answer means nothing.
        """
        low, high, began = 0, size if kind else 0, work.seconds()
        checker, patience = self._referee.checker, 2 * ON_A_RUNG + SLOWER * self._seconds
        while high - low > 1 and (spent := work.seconds() - began) < SHRINK_SECONDS:
            progress(spent / SHRINK_SECONDS, f"shrinking a failure: sizes up to {high:,}")
            # Small inputs are quick to try, so it halves the number of digits first.
            size = max(low + 1, math.isqrt(max(1, low) * high))
            case, found = self.ladder.case(kind, size), None
            if case and len(case.input) < len(failure.case.input):
                found = self._compared(self._referee.run(case, compares=False), patience)
                if not self.is_on and self._seconds > ON_A_RUNG:
                    return None
                self.is_on, self.complaint = True, ""  # a draft's input may have been illegal
            if found and found.verdict is failure.verdict and not unfit(checker, found.case):
                failure = replace(found, case=found.case._replace(name=failure.case.name))
                high = size
            elif case and case.input == failure.case.input:
                high = size
            else:
                low = size
        return failure


def too_slow(reference: Reference) -> str:
    return f"{reference.name} is too slow for large inputs"


def can_compare(referee: Referee) -> bool:
    return referee.reference.checks_answers and referee.problem.style.has_answers


def is_wrong_answer(judgement: Judgement) -> bool:
    return judgement.is_compared and judgement.verdict in (Verdict.WA, Verdict.PE)

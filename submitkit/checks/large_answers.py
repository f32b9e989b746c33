"""Comparing the answers on large inputs, for as long as the reference is quick enough.

A reference may be a brute force, so one that stalls or crashes here is not at fault. It is merely
asked no more.
"""

import contextlib
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from submitkit.core.notes import Activity, Note, Progress, Reason, note
from submitkit.core.results import Case, Result
from submitkit.describe.mixes import Mix
from submitkit.errors import KitError
from submitkit.process.work import Stopwatch
from submitkit.process.worker import Halt, Stopped
from submitkit.referee.large_inputs import STEP, LargeInput, WorstCases
from submitkit.referee.referee import Referee
from submitkit.referee.reference import Expected
from submitkit.referee.trust import breaks_promise, why_illegal

MID_SIZED_SECONDS, LARGEST_SECONDS = 0.5, 2  # A reference gets at least so long for an answer,
SLOWER = 5  # and on top of that, so many times the solution's own time.


class LargeAnswers:
    """The comparison of answers on large inputs.

    Each method takes a result that has judged all but the answer, and adds the comparison.
    """

    def __init__(
        self, referee: Referee, is_wanted: bool, progress: Progress, shrinking: float
    ) -> None:
        """`shrinking` is the most seconds for making a failure smaller."""
        self._shrinking = shrinking
        self._referee, self._reference, self._progress = referee, referee.reference, progress
        self._is_wanted, self.worst_cases = is_wanted, WorstCases(referee.checker)
        self._complaint: Note | None = None
        self._has_tried_smaller = self._reference.is_for_all_sizes
        self._seconds = 0.0  # that the reference's last answer took
        self._ahead: tuple[bytes, Callable[[float], Sequence[Expected]], float] | None = None

    @property
    def is_on(self) -> bool:
        return self._is_wanted and self._reference.can_compare_large_answers

    def take_complaint(self) -> Note | None:
        """Return, once, why the reference is asked no more."""
        complaint, self._complaint = self._complaint, None
        return complaint

    def ask_ahead(self, case: Case) -> None:
        """Have the reference work on another core during a run, unless it may be a brute force."""
        if self.is_on and self._has_tried_smaller:
            self._ahead = case.input, self._reference.ask([case.input]), time.monotonic()

    def mid_sized(self, result: Result) -> Result:
        self._has_tried_smaller = True
        return self._compared(result, self._timeout(MID_SIZED_SECONDS, result.run.seconds))

    def largest(self, result: Result, mix: Mix | None) -> Result:
        seconds = result.run.seconds
        if self.is_on and mix and not self._has_tried_smaller:
            # A brute force gives itself away sooner on an input a tenth of the size.
            self._has_tried_smaller = True
            if case := self.worst_cases.case(mix, self.worst_cases.top // STEP):
                self._answer(case, self._timeout(MID_SIZED_SECONDS, seconds / STEP))
        return self._compared(result, self._timeout(LARGEST_SECONDS, seconds))

    def first_disputed(
        self, answers: Sequence[tuple[bytes, bytes]], seconds: float
    ) -> bytes | None:
        """Return the first input whose answer the reference refuses, of those it has time for."""
        reference, deadline = self._reference, time.time() + seconds
        while answers and self.is_on and time.time() < deadline:
            replies = reference.ask([given for given, _ in answers], deadline)(MID_SIZED_SECONDS)
            for (given, answer), expected in zip(answers, replies):
                if isinstance(expected, Stopped) or breaks_promise(reference.checker, expected):
                    continue
                with contextlib.suppress(KitError), reference.waiting(MID_SIZED_SECONDS):
                    if reference.refuses(given, answer, expected):
                        return given
                if time.time() > deadline + seconds:  # An `accept` takes its own time.
                    return None
            answers = answers[len(replies) :]
        return None

    def _timeout(self, least: float, solutions_seconds: float) -> float:
        if self._reference.is_for_all_sizes:
            return self._reference.timeout
        more = min(self._referee.problem.seconds, SLOWER * solutions_seconds)
        return least + more + 2 * self._reference.slowest

    def _answer(self, case: Case, timeout: float) -> Case | None:
        if not self.is_on:
            return None
        ahead, self._ahead = self._ahead, None
        if not (ahead and ahead[0] is case.input):
            ahead = case.input, self._reference.ask([case.input]), time.monotonic()
        _, receive, began = ahead
        [answer] = receive(timeout)
        self._seconds = time.monotonic() - began
        return self._answered(case, answer)

    def _answered(self, case: Case, answer: bytes | Stopped | None) -> Case | None:
        if not isinstance(answer, Stopped):
            return case._replace(expected=answer)
        if answer.halt is Halt.LATE:
            self._give_up(note(Reason.REFERENCE_TOO_SLOW, reference=self._reference.name))
        else:
            self._give_up(failure_note(str(self._reference.blame(answer, b""))))
        return None

    def _give_up(self, complaint: Note) -> None:
        self._reference.keeps_up, self._complaint = False, complaint

    def _compared(self, result: Result, timeout: float) -> Result:
        case = self._answer(result.case, timeout)
        if case is None:
            return result
        try:
            with self._reference.waiting(timeout):
                return self._confirmed(self._referee.judge(case, result.run)) or result
        except KitError as error:  # An `accept` can be a brute force too.
            self._give_up(failure_note(str(error)))
            return result

    def _confirmed(self, result: Result) -> Result | None:
        """Hold a wrong answer against the one that the reference gives in a new process."""
        if result.passed or result.run.failure:
            return result
        case = result.case
        anew = self._answered(case, self._reference.confirm(case.input, case.expected))
        return anew and self._referee.judge(anew, result.run)

    def shrunk(self, result: Result, large: LargeInput) -> Result:
        """Return a wrong answer at the least size at which its mix is seen to fail.

        If the reference stalls on a smaller case, it is a brute force whose counter has overflowed,
        as `1 << n` does in C++. Its answer then means nothing, and is left out of the result.
        """
        if not (result.is_wrong_answer and large.mix):
            return result
        self._progress.found(result)
        low, high, watch = 0, large.size or self.worst_cases.top, Stopwatch()
        best, timeout = result, 2 * MID_SIZED_SECONDS + SLOWER * self._seconds
        while high - low > 1 and watch.seconds < self._shrinking:
            self._progress.busy(Activity.SHRINKING, watch.seconds / self._shrinking)
            # Small inputs are quick to try, so the number of digits is halved first.
            size = max(low + 1, math.isqrt(max(1, low) * high))
            case, found = self.worst_cases.case(large.mix, size), None
            if case and len(case.input) < len(best.case.input):
                found = self._compared(self._referee.run(case, compares=False), timeout)
                if not self.is_on and self._seconds > MID_SIZED_SECONDS:
                    unanswered = result.case._replace(expected=None)
                    return self._referee.judge(unanswered, result.run, compares=False)
                # A crash is no reason to give up here, since a draft's input may be illegal.
                self._reference.keeps_up, self._complaint = True, None
            if found and self._fails_alike(found, best):
                best, high = replace(found, case=found.case._replace(name=best.case.name)), size
            elif case and case.input == best.case.input:
                high = size
            else:
                low = size
        return best

    def _fails_alike(self, smaller: Result, failure: Result) -> bool:
        is_same = smaller.verdict is failure.verdict
        return is_same and not why_illegal(self._referee.checker, smaller.case)


def failure_note(complaint: str) -> Note:
    return note(Reason.REFERENCE_FAILED, why=complaint.partition("\n")[0][:200])

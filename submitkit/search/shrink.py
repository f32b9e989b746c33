"""From a failing input to the smallest one that can be found.

Two methods take turns. Descending applies small simplifications to the sequence for as long as one
still fails. That is quick, but on grids and graphs it stalls where several things would have to
change at once. Exploring then tries mutations of recent failures, and new inputs no larger than
the best; whatever it gains is the start of another descent. Last, whole records go from the text
itself, which leaves no sequence to go on with.

It gives up after a count of tries, or once its time is over. On a busy machine that is processor
time, so it takes longer there and finds the same.
"""

import math
import random
import time
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice, product

from submitkit.process.work import Stopwatch
from submitkit.search.passes import PASSES, Candidates, mutate
from submitkit.search.stream import any_size
from submitkit.search.trials import (
    FAILURES,
    Generator,
    Input,
    InputSet,
    Pace,
    Request,
    Status,
    Tester,
    Trial,
)

BATCH_INPUTS = 64
BATCH_DRAWS = 10_000
HEAD = 4  # the first places move the most, so every pass tries them before the rest
STEPS = 24  # in a row at one place, before the other passes have their turn
# Exploring goes on without a gain for so many tries, and more by the cube of the draws that there
# are left to lose. On the tests' wrong solutions, no gain has come later than half of that.
LEAST_TRIES, TRIES_PER_CUBE, IDLE_TRIES = 1000, 150, 50_000
TRIES_PER_SECOND = 10_000  # Costly tries get as long as cheap ones would take at this rate.
CHOICES_SHARE = 0.7  # of the time; the rest is kept for the records
RESTART_EVERY = 16  # rounds of exploring, descend from some other failure than the best


class Shrinker:
    def __init__(self, generator: Generator, tester: Tester, top: int, seconds: float) -> None:
        self._generator, self._tester, self._top, self._seconds = generator, tester, top, seconds
        self._rng, self._passed = random.Random(0), InputSet()
        self._watch, self._last_share = Stopwatch(), CHOICES_SHARE

    @property
    def share(self) -> float:
        """Return how much of its time is over."""
        return self._watch.seconds / self._seconds

    @property
    def _deadline(self) -> float:
        return time.time() + (self._last_share - self.share) * self._seconds

    def run(self, first: Trial) -> Iterator[Trial]:
        """Yield the best failure so far, after every step."""
        self._pace = Pace.HURRIED if first.status is Status.TIMED_OUT else Pace.IN_TURN
        self._best, self._recent = first, deque([first], maxlen=32)
        self._idle, self._improved = 0, 0.0
        [least] = self._make([Request([1], False, first.input.draws)])
        self._least_draws = 0 if least.is_cut_short else least.draws
        self._is_costly = first.status is not Status.FAILED
        yield from self._descend(first)
        rounds = 0
        while self._has_time() and self._may_improve():
            before, rounds = self._best, rounds + 1
            self._explore()
            yield self._best
            if self._best is not before:
                yield from self._descend(self._best)
            elif rounds % RESTART_EVERY == 0 and not self._is_costly:
                yield from self._descend(self._rng.choice(self._recent))
        self._last_share = max(1, self.share + 1 - CHOICES_SHARE)
        while smaller := self._without_records():
            self._best = smaller
            yield smaller

    def _without_records(self) -> Trial | None:
        best = self._best.input
        for texts in self._generator.without_records(best.text or b""):
            if not self._has_time():
                break
            for failure in self._failures(best._replace(text=text) for text in texts):
                if self._is_legal(failure):
                    return failure
        return None

    def _is_legal(self, failure: Trial) -> bool:
        case = self._generator.case(failure.input.text or b"", failure.expected)
        return not self._generator.why_illegal(case)

    def _batch(self) -> int:
        return max(4, min(BATCH_INPUTS, BATCH_DRAWS // len(self._best.input.sequence)))

    def _has_time(self) -> bool:
        return self.share < self._last_share

    def _may_improve(self) -> bool:
        spare = max(0, self._best.input.draws - self._least_draws)
        tries = min(IDLE_TRIES, LEAST_TRIES + TRIES_PER_CUBE * spare**3)
        idle_seconds = self._watch.seconds - self._improved
        return self._idle < tries and idle_seconds < 0.5 + tries / TRIES_PER_SECOND

    def _descend(self, current: Trial) -> Iterator[Trial]:
        """Sweep every pass over every place, until a whole sweep gains nothing."""
        before = None
        while current is not before:
            before = current
            for reach, simplify in product((HEAD, math.inf), PASSES):
                i = steps = 0
                while i < min(reach, len(current.input.sequence)) and self._has_time():
                    smaller = self._step(current, simplify(current.input, i, self._count_draws))
                    current = smaller or current
                    self._consider(current)
                    yield self._best
                    # What worked at a place often works there again.
                    i, steps = (i, steps + 1) if smaller and steps < STEPS else (i + 1, 0)

    def _count_draws(self, sequence: list[int]) -> int:
        [one] = self._make([Request(sequence, False, len(sequence))])
        return len(sequence) if one.is_cut_short else one.draws

    def _step(self, current: Trial, candidates: Candidates) -> Trial | None:
        """Return the first candidate that is smaller and still fails."""
        text, weight = current.input.text, current.input.weight()
        while self._has_time() and (sequences := list(islice(candidates, self._batch()))):
            inputs = self._make([Request(one, False, current.input.draws) for one in sequences])
            smaller = [one for one in inputs if one.text is not None and one.weight() < weight]
            smaller.sort(key=Input.weight)
            if found := next(self._failures(one for one in smaller if one.text != text), None):
                return found
            # A simpler sequence for the very same text needs no trial.
            if twin := next((one for one in smaller if one.text == text), None):
                return current._replace(input=twin)
        return None

    def _explore(self) -> None:
        best = self._best.input
        inputs = self._make([self._variation(best.draws) for _ in range(4 * self._batch())])
        if self._is_costly:  # then only a better one is worth having
            weight = best.weight()
            inputs = [one for one in inputs if one.weight() < weight]
        for failure in self._failures(inputs):
            if all(failure.input.text != other.input.text for other in self._recent):
                self._recent.append(failure)
            self._consider(failure)
            if self._is_costly or not self._may_improve():
                break

    def _variation(self, draws: int) -> Request:
        rng = self._rng
        # A few are larger than the best, as places to start anew from.
        cap = draws if rng.random() < 0.9 else 2 * draws + 4
        if rng.random() < 0.3:
            return Request([any_size(rng, self._top)], True, cap)
        parent = (self._best if rng.random() < 0.3 else rng.choice(self._recent)).input
        return Request(mutate(rng, parent.sequence, self._top), rng.random() < 0.9, cap)

    def _make(self, requests: list[Request]) -> list[Input]:
        self._idle += len(requests)
        self._generator.send(requests, self._deadline)
        return self._generator.receive()

    def _failures(self, inputs: Iterable[Input]) -> Iterator[Trial]:
        untried: dict[bytes, Input] = {}
        for one in inputs:
            if one.text is not None and one.text not in self._passed:
                untried.setdefault(one.text, one)
        for trial in self._tester.each(list(untried.values()), self._deadline, self._pace):
            self._is_costly |= trial.status in (Status.KILLED, Status.TIMED_OUT)
            if trial.status in FAILURES:
                yield trial
            else:
                self._passed.add(trial.input.text or b"")
            if not self._has_time():
                return

    def _consider(self, failure: Trial) -> None:
        if failure is not self._best:
            new, old = failure.input.weight(), self._best.input.weight()
            if new >= old or not self._is_legal(failure):
                return
            self._best = failure
            if new[:2] < old[:2]:  # Lower choices alone are too small a gain to reset the count.
                self._idle, self._improved = 0, self._watch.seconds

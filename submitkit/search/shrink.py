"""From a failing input to the smallest one that can be found."""

import math
import random
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, product

from submitkit.search.inputs import Generator, Made, Request, Seen
from submitkit.search.passes import PASSES, Candidates
from submitkit.search.stream import any_size
from submitkit.search.trial import Outcome, Trial

BATCH = 64
BATCH_DRAWS = 10_000
HEAD = 4  # the first places move the most, so every pass tries them before the rest
STEPS = 24  # in a row at one place, before the other passes have their turn
TRIES_PER_DRAW = 5000  # how long the search goes on without finding anything smaller
MOST_TRIES = 50_000
MOST_SECONDS = 5
RESTART_EVERY = 4000


class Shrinker:
    def __init__(
        self,
        first: Outcome,
        trial: Trial,
        generator: Generator,
        top: int,
        deadline: float,
        tick: Callable[[Outcome], None],
    ) -> None:
        self.best = self._current = first
        self.earlier: deque[Outcome] = deque(maxlen=100)  # what was best before, the latest last
        self._trial, self._generator, self._top = trial, generator, max(top, first.made.size)
        self._deadline, self._tick = deadline, tick
        self._rng, self._passed = random.Random(0), Seen(19)
        self._recent = deque([first], maxlen=32)
        self._idle, self._improved, self._is_dear = 0, time.time(), first.is_dear

    def run(self) -> Outcome:
        """Simplify step by step; where that stalls, search around and below for a better start."""
        self._descend(self.best)
        restart = RESTART_EVERY
        while self._has_time() and self._has_hope():
            before = self.best
            self._explore()
            restart -= 4 * BATCH
            if self.best is not before:
                self._descend(self.best)
            elif restart < 0 and not self._is_dear:
                restart = RESTART_EVERY
                self._descend(self._rng.choice(self._recent))
        return self.best

    def _batch(self) -> int:
        return max(4, min(BATCH, BATCH_DRAWS // len(self.best.made.recipe)))

    def _has_time(self) -> bool:
        return time.time() < self._deadline

    def _has_hope(self) -> bool:
        tries = min(MOST_TRIES, TRIES_PER_DRAW * (2 + self.best.made.draws))
        return self._idle < tries and time.time() < self._improved + MOST_SECONDS

    def _descend(self, start: Outcome) -> None:
        self._current, before = start, None
        while self._current is not before:
            before = self._current
            for reach, simplify in product((HEAD, math.inf), PASSES):
                i = steps = 0
                while i < min(reach, len(self._current.made.recipe)) and self._has_time():
                    moved = self._step(simplify(self._current.made, i, self._count_draws))
                    i, steps = (i, steps + 1) if moved and steps < STEPS else (i + 1, 0)

    def _count_draws(self, recipe: list[int]) -> int:
        [made] = self._make([Request(recipe, False, len(recipe))])
        return len(recipe) if made.input is None else made.draws

    def _step(self, candidates: Candidates) -> bool:
        """Move to the first candidate that is smaller and still fails."""
        current = self._current.made
        weight = current.weight()
        while self._has_time() and (recipes := [*islice(candidates, self._batch())]):
            made = self._make([Request(recipe, False, current.draws) for recipe in recipes])
            smaller = [one for one in made if one.input is not None and one.weight() < weight]
            smaller.sort(key=Made.weight)
            found = next(self._failures(one for one in smaller if one.input != current.input), None)
            twin = next((one for one in smaller if one.input == current.input), None)
            if found or twin:
                self._current = found or self._current._replace(made=twin or current)
                self._consider(self._current)
                return True
        return False

    def _explore(self) -> None:
        best = self.best.made
        made = self._make([self._variation(best.draws) for _ in range(4 * self._batch())])
        if self._is_dear:  # then only a better one is worth having
            weight = best.weight()
            made = [one for one in made if one.weight() < weight]
        for failure in self._failures(made):
            if all(failure.made.input != other.made.input for other in self._recent):
                self._recent.append(failure)
            self._consider(failure)
            if self._is_dear or not self._has_hope():
                break

    def _variation(self, draws: int) -> Request:
        rng = self._rng
        # A few are larger than the best, as places to start anew from.
        cap = draws if rng.random() < 0.9 else 2 * draws + 4
        if rng.random() < 0.3:
            return Request([any_size(rng, self._top)], True, cap)
        parent = (self.best if rng.random() < 0.3 else rng.choice(self._recent)).made
        return Request(mutate(rng, parent.recipe, self._top), rng.random() < 0.9, cap)

    def _make(self, requests: list[Request]) -> list[Made]:
        self._idle += len(requests)
        self._tick(self.best)
        return self._generator.make(requests, self._deadline)

    def _failures(self, made: Iterable[Made]) -> Iterator[Outcome]:
        untried: dict[bytes, Made] = {}
        for one in made:
            if one.input is not None and one.input not in self._passed:
                untried.setdefault(one.input, one)
        for outcome in self._trial.each([*untried.values()], self._deadline):
            self._is_dear |= outcome.is_dear
            if outcome.failed:
                yield outcome
            else:
                self._passed.add(outcome.case().input)

    def _consider(self, failure: Outcome) -> None:
        new, old = failure.made.weight(), self.best.made.weight()
        if new < old:
            self.earlier.append(self.best)
            self.best = failure
        if new[:2] < old[:2]:
            self._idle, self._improved = 0, time.time()


def mutate(rng: random.Random, recipe: list[int], top: int) -> list[int | None]:
    """A near relative: mostly of a smaller shape, with a few choices taken out or changed."""
    size, *known = recipe
    if rng.random() < 0.3:
        size = rng.choice((max(1, size - 1), top, any_size(rng, top)))
    if known and rng.random() < 0.7:  # the early choices are usually lengths
        i = min(len(known) - 1, int(rng.expovariate(0.8)))
        below = rng.randint(0, known[i] >> rng.randrange(known[i].bit_length() or 1))
        known[i] = max(0, known[i] - 1) if rng.random() < 0.7 else below
        if rng.random() < 0.3:
            known[rng.randrange(min(3, len(known)))] += rng.randint(1, 3)
    choices: list[int | None] = [*known]
    for _ in range(rng.randint(0, 4)):
        if len(choices) < 2:
            break
        i, j = rng.randrange(1, len(choices)), rng.randrange(1, len(choices))
        match rng.randrange(8):
            case 0 | 1:
                del choices[i : i + rng.randint(1, 3)]
            case 2 | 3:
                choices[i] = None
            case 4:
                choices[i] = max(0, (choices[i] or 0) + rng.choice((-2, -1, 1, 2)))
            case 5:
                choices[i] = choices[j]
            case 6:
                choices[i], choices[j] = choices[j], choices[i]
            case 7:
                del choices[min(i, j) :]
    return [size, *choices]

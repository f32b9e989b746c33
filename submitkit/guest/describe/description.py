"""A `describe`, run in each of its three ways. An input is text, or a tuple of arguments."""

from __future__ import annotations

import contextlib
import math
import random
from functools import cached_property
from typing import Any, Callable, Iterator, NamedTuple

from submitkit.guest.describe import cases
from submitkit.guest.describe.calls import X
from submitkit.guest.describe.drawing import Builder, Drawing, NoRoom
from submitkit.guest.describe.formats import (
    ArgumentReader,
    ArgumentWriter,
    LineReader,
    LineWriter,
)
from submitkit.guest.describe.leaning import Leaning
from submitkit.guest.describe.sizing import (
    BY_THE_LIMIT,
    BY_THE_RULES,
    MOST_VALUES,
    Caps,
    Overfull,
    TooLarge,
)
from submitkit.guest.describe.survey import ENOUGH, RUNS, Enough, Survey
from submitkit.guest.describe.walk import Handover

# Effort is counted in values made. An attempt that ends early still costs something.
ATTEMPT, BEFORE_A_CUT, MOST_EFFORT = 1000, 30_000, 4_000_000
MOST_FREE = 4  # sizes that each get a case to themselves
CUT = 0.75  # what is kept of the sizes, where the rules leave no room for them
SKETCH = 24  # a size at which every case shows what it is


class Worst(NamedTuple):
    title: str
    given: Any
    kind: str  # the title without its sizes
    is_cut: bool  # by the kit's limit


class Description:
    def __init__(self, function: Callable[[X], object], is_called: bool) -> None:
        """`is_called`: the input is a function's arguments."""
        self.function, self.is_called = function, is_called
        self.place = 0  # the line of the input on which the last reading stopped

    def read(self, given: Any) -> None:
        """Raises AssertionError if it is not legal."""
        reader = ArgumentReader(list(given)) if self.is_called else LineReader(given)
        try:
            self.function(X(reader))
            reader.finish()
        finally:
            self.place = reader.place

    def make(self, chooser: Drawing) -> Any:
        """Raises AssertionError if what is drawn must be dropped."""
        x, builder = self._x(chooser), None
        try:
            self._walk(x)
        except Handover as handover:
            builder = handover.builder
        given = x._writer.finish()
        if builder:
            given = self._built(builder, chooser.rng, given)
        if builder or x._has_retried:
            self.read(given)
        return given

    def _built(self, builder: Builder, rng: random.Random, drawn: Any) -> Any:
        if not self.is_called:
            return str(builder(rng, drawn))
        built = builder(rng, *drawn)
        return built if isinstance(built, tuple) else (built,)

    def _x(self, chooser: Drawing) -> X:
        return X(None, ArgumentWriter() if self.is_called else LineWriter(), chooser)

    def _walk(self, x: X) -> None:
        """A turn that was drawn again may have spoilt the function's own variables."""
        try:
            self.function(x)
        except (LookupError, ValueError) as error:
            if x._has_retried:
                raise NoRoom("a turn could not be drawn again") from error
            raise

    def largest(self, is_hacked: bool, most: float = math.inf) -> Iterator[Worst]:
        """The worst cases. If all are dropped, the first one's error is raised.

        `is_hacked`: on this judge, rivals send inputs that are made to slow a dict down.
        """
        dropped, has_any, has_all_turns = [], False, False
        for kind, caps in self._cases(is_hacked, most):
            try:
                if kind != cases.MANY or not has_all_turns:
                    leaning, given = self._worst(kind, caps)
                    has_any, has_all_turns = True, not leaning.is_short
                    title = leaning.full_title()
                    if self.is_called:
                        title = title.replace(cases.MANY, cases.MANY_ITEMS)
                    yield Worst(title, given, kind, caps.why == BY_THE_LIMIT)
            except AssertionError as error:
                dropped.append(error)
        if not has_any:
            raise dropped[0]

    def _cases(self, is_hacked: bool, most: float) -> Iterator[tuple[str, Caps]]:
        """They share the caps that the first one finds."""
        caps, sketches = Caps(most), []
        for kind in self.survey.worst_cases(is_hacked):
            sketch = self._sketch(kind)
            if sketch is None or sketch not in sketches:
                sketches.append(sketch)
                yield kind, Caps(most) if kind == cases.MANY else caps
        if caps.why == BY_THE_RULES:  # one size may still reach its bound if the others give way
            for site in [*self.survey.sizes][:MOST_FREE]:
                yield cases.RANDOM, Caps(most, site)

    def _sketch(self, kind: str) -> Any:
        """The case in small, if two that are alike there cannot differ at any size."""
        has_own_sizes = kind.startswith(cases.RANDOM) or kind == cases.MANY or self.survey.areas
        is_sketched = not (has_own_sizes or kind in self.survey.built or self.survey.spent > ENOUGH)
        return self.worst(kind, SKETCH) if is_sketched else None

    def worst(self, kind: str, most: float) -> Any:
        """One case with no size above `most`, or None if there is no room for it."""
        with contextlib.suppress(AssertionError, OverflowError):
            return self._worst(kind, Caps(most))[1]
        return None

    @cached_property
    def survey(self) -> Survey:
        survey = Survey()
        with contextlib.suppress(Enough):
            for _ in range(RUNS):
                survey.begin()
                with contextlib.suppress(AssertionError):
                    self._walk(self._x(survey))
        return survey

    def _worst(self, title: str, caps: Caps) -> tuple[Leaning, Any]:
        """Sizes are cut where the rules leave them no room, but never to make luck likelier."""
        may_cut, attempt, effort, in_all = title in (cases.RANDOM, cases.MANY), 0, 0, 0
        while True:
            leaning = Leaning(title, self.survey, caps, attempt)
            try:
                return leaning, self.make(leaning)
            except Overfull as excess:
                caps.highest[excess.site] = excess.highest
            except TooLarge as excess:
                if title == cases.COUNTS or not caps.fit(leaning, excess):
                    raise OverflowError(
                        f"the limit for an input is {MOST_VALUES:,} values"
                    ) from None
            except AssertionError as error:
                cost = ATTEMPT + leaning.spent + leaning.wasted
                attempt, effort, in_all = attempt + 1, effort + cost, in_all + cost
                if in_all > (MOST_EFFORT if may_cut else BEFORE_A_CUT):
                    raise
                lacks_room = isinstance(error, NoRoom) or not leaning.has_lists
                if may_cut and lacks_room and effort > BEFORE_A_CUT:
                    if caps.cut(leaning, CUT):
                        attempt = effort = 0
                    elif caps.free:  # the others have given all the way, and it has no room yet
                        raise

"""A `describe`, run in each of its three ways. An input is text, or a tuple of arguments."""

from __future__ import annotations

import contextlib
import math
from typing import Any, Callable, Iterator

from submitkit.guest.describe import readers, writers
from submitkit.guest.describe.calls import X
from submitkit.guest.describe.drawing import Drawing
from submitkit.guest.describe.faults import NoRoom
from submitkit.guest.describe.leaning import BY_THE_RULES, MOST_VALUES, Caps, Leaning, TooLarge
from submitkit.guest.describe.survey import MANY, RANDOM, RUNS, Enough, Survey

# Effort is counted in values made. An attempt that ends early still costs something.
ATTEMPT, BEFORE_A_CUT, MOST_EFFORT = 1000, 30_000, 4_000_000
MOST_FREE = 4  # sizes that each get a case to themselves
CUT = 0.75  # what is kept of the sizes, where the rules leave no room for them


class Description:
    def __init__(self, function: Callable[[X], object], is_called: bool) -> None:
        """`is_called`: the input is a function's arguments."""
        self.function, self.is_called = function, is_called
        self.place = 0  # the line of the input on which the last reading stopped

    def read(self, given: Any) -> None:
        """Raises AssertionError if it is not legal."""
        reader = readers.Arguments(list(given)) if self.is_called else readers.Lines(given)
        try:
            self.function(X(reader))
            reader.finish()
        finally:
            self.place = reader.place

    def make(self, chooser: Drawing) -> Any:
        """Raises AssertionError if what is drawn must be dropped."""
        x = self._walked(chooser)
        given = x._writer.finish()
        if x._has_retried:
            self.read(given)
        return given

    def _walked(self, chooser: Drawing) -> X:
        """A turn that was drawn again may have spoilt the function's own variables."""
        x = X(None, writers.Arguments() if self.is_called else writers.Lines(), chooser)
        try:
            self.function(x)
        except (LookupError, ValueError) as error:
            if x._has_retried:
                raise NoRoom("a turn could not be drawn again") from error
            raise
        return x

    def largest(self, is_hacked: bool, most: float = math.inf) -> Iterator[tuple[str, Any]]:
        """The worst cases with their titles. If all are dropped, the first one's error is raised.

        `is_hacked`: on this judge, rivals send inputs that are made to slow a dict down.
        """
        survey, caps = self._survey(), Caps(most)
        dropped, has_any, has_all_turns = [], False, False
        for title, own in _cases(survey, caps, most, is_hacked):
            try:
                if title != MANY or not has_all_turns:
                    leaning, given = self._worst(title, survey, own)
                    has_any, has_all_turns = True, not leaning.is_short
                    yield leaning.full_title(), given
            except AssertionError as error:
                dropped.append(error)
        if not has_any:
            raise dropped[0]

    def _survey(self) -> Survey:
        survey = Survey()
        with contextlib.suppress(Enough):
            for _ in range(RUNS):
                survey.begin()
                with contextlib.suppress(AssertionError):
                    self._walked(survey)
        return survey

    def _worst(self, title: str, survey: Survey, caps: Caps) -> tuple[Leaning, Any]:
        """Sizes are cut where the rules leave them no room, but never to make luck likelier."""
        may_cut, attempt, effort, in_all = title in (RANDOM, MANY), 0, 0, 0
        while True:
            leaning = Leaning(title, survey, caps, attempt)
            try:
                return leaning, self.make(leaning)
            except TooLarge as excess:
                if not caps.fit(leaning, excess):
                    raise OverflowError(
                        f"the limit for an input is {MOST_VALUES:,} values"
                    ) from None
            except AssertionError as error:
                cost = ATTEMPT + leaning.spent + leaning.wasted
                attempt, effort, in_all = attempt + 1, effort + cost, in_all + cost
                if in_all > (MOST_EFFORT if may_cut else BEFORE_A_CUT):
                    raise
                lacks_room = isinstance(error, NoRoom) or not leaning.has_lists
                if may_cut and lacks_room and effort > BEFORE_A_CUT and caps.cut(leaning, CUT):
                    attempt = effort = 0


def _cases(survey: Survey, caps: Caps, most: float, is_hacked: bool) -> Iterator[tuple[str, Caps]]:
    """They share the caps that the first one finds."""
    for title in survey.titles(is_hacked):
        yield title, Caps(most) if title == MANY else caps
    if caps.why == BY_THE_RULES:  # one size may still reach its bound if the others give way
        for site in [*survey.sizes][:MOST_FREE]:
            yield RANDOM, Caps(most, site)

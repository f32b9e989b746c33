"""Run a `describe` to check an input, to draw a small one, or to make the worst cases."""

from __future__ import annotations

import contextlib
import math
import random
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from submitkit.describe import cases
from submitkit.describe.biased import BiasedChooser
from submitkit.describe.calls import X
from submitkit.describe.drawing import Builder, Drawing, NoRoom
from submitkit.describe.dry_run import DRY_RUN_VALUES, DRY_RUNS, DryRun, DryRunDone
from submitkit.describe.formats import (
    ArgumentReader,
    ArgumentWriter,
    LineReader,
    LineWriter,
)
from submitkit.describe.sizing import (
    BY_THE_LIMIT,
    BY_THE_RULES,
    MOST_VALUES,
    Caps,
    TooLarge,
    TotalExceeded,
)
from submitkit.describe.walk import BuilderChosen

# Effort is counted in values made. An attempt that ends early still costs something.
ATTEMPT_EFFORT, EFFORT_BEFORE_CUT, MOST_EFFORT = 1000, 30_000, 4_000_000
MOST_UNCUT = 4  # how many sizes get a case in which only the others are cut
CUT_FACTOR = 0.75  # the share of a size that is kept when the rules leave no room for it
PREVIEW_SIZE = 24  # A size at which every case shows what it is.


class WorstCase(NamedTuple):
    title: str
    given: Any
    kind: str  # the title without its sizes
    is_cut: bool  # The kit's limit has cut its sizes.


class Description:
    """A checker's `describe` function. An input to it is text, or a tuple of arguments."""

    def __init__(self, function: Callable[[X], object], is_called: bool) -> None:
        self.function = function
        self.is_called = is_called  # The input is a function's arguments.
        self.place = 0  # the line of the input on which the last reading stopped

    def read(self, given: Any) -> None:
        """Check an input, and raise AssertionError if it is not legal."""
        reader = ArgumentReader(list(given)) if self.is_called else LineReader(given)
        try:
            self.function(X(reader))
            reader.finish()
        finally:
            self.place = reader.place

    def make(self, chooser: Drawing) -> Any:
        """Make an input from the chooser's values. Raise AssertionError if it must be dropped."""
        x, builder = self._x(chooser), None
        try:
            self._walk(x)
        except BuilderChosen as chosen:
            builder = chosen.builder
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
        """Call the function, and drop the input if it crashes after a turn was drawn again.

        The failed turn may have spoilt the function's own variables.
        """
        try:
            self.function(x)
        except (LookupError, ValueError) as error:
            if x._has_retried:
                raise NoRoom("a turn could not be drawn again") from error
            raise

    def largest(self, is_hacked: bool, most: float = math.inf) -> Iterator[WorstCase]:
        """Yield the worst cases. If all are dropped, raise the first one's error.

        `is_hacked` says that rivals on this judge send inputs that are made to slow a dict down.
        """
        dropped = []
        has_any = has_all_turns = False
        for kind, caps in self._cases(is_hacked, most):
            try:
                if kind != cases.MANY or not has_all_turns:
                    chooser, given = self._worst(kind, caps)
                    has_any, has_all_turns = True, not chooser.has_fewer_turns
                    title = chooser.full_title()
                    if self.is_called:
                        title = title.replace(cases.MANY, cases.MANY_ITEMS)
                    yield WorstCase(title, given, kind, caps.why == BY_THE_LIMIT)
            except AssertionError as error:
                dropped.append(error)
        if not has_any:
            raise dropped[0]

    def _cases(self, is_hacked: bool, most: float) -> Iterator[tuple[str, Caps]]:
        """Yield the kind and the caps of each worst case, leaving out repeats.

        The cases share the caps that the first one finds.
        """
        caps, previews = Caps(most), []
        for kind in self.dry_run.worst_cases(is_hacked):
            preview = self._preview(kind)
            if preview is None or preview not in previews:
                previews.append(preview)
                yield kind, Caps(most) if kind == cases.MANY else caps
        if caps.why == BY_THE_RULES:  # One size may still reach its bound if the others give way.
            for site in [*self.dry_run.sizes][:MOST_UNCUT]:
                yield cases.RANDOM, Caps(most, site)

    def _preview(self, kind: str) -> Any:
        """Make a case at a small size, so that it can be compared with the other cases.

        Return None if two cases that are equal at this size could still differ at another.
        """
        has_own_sizes = kind.startswith(cases.RANDOM) or kind == cases.MANY or self.dry_run.areas
        if has_own_sizes or kind in self.dry_run.built or self.dry_run.spent > DRY_RUN_VALUES:
            return None
        return self.worst(kind, PREVIEW_SIZE)

    def worst(self, kind: str, most: float) -> Any:
        """Make one worst case with no size above `most`, or return None if there is no room."""
        with contextlib.suppress(AssertionError, OverflowError):
            return self._worst(kind, Caps(most))[1]
        return None

    @cached_property
    def dry_run(self) -> DryRun:
        """Run the function on a few small inputs, and return what this dry run has found."""
        dry_run = DryRun()
        with contextlib.suppress(DryRunDone):
            for _ in range(DRY_RUNS):
                dry_run.begin()
                with contextlib.suppress(AssertionError):
                    self._walk(self._x(dry_run))
        return dry_run

    def _worst(self, title: str, caps: Caps) -> tuple[BiasedChooser, Any]:
        """Try until a worst case is made, and return its chooser and the input.

        Sizes are cut where the rules leave them no room, but never to make a lucky draw likelier.
        """
        may_cut = title in (cases.RANDOM, cases.MANY)
        attempt = effort = total_effort = 0
        while True:
            chooser = BiasedChooser(title, self.dry_run, caps, attempt)
            try:
                return chooser, self.make(chooser)
            except TotalExceeded as excess:
                caps.highest[excess.site] = excess.highest
            except TooLarge as excess:
                if title == cases.COUNTS or not caps.fit(chooser, excess):
                    raise OverflowError(
                        f"the limit for an input is {MOST_VALUES:,} values"
                    ) from None
            except AssertionError as error:
                cost = ATTEMPT_EFFORT + chooser.spent + chooser.wasted
                attempt += 1
                effort += cost
                total_effort += cost
                if total_effort > (MOST_EFFORT if may_cut else EFFORT_BEFORE_CUT):
                    raise
                lacks_room = isinstance(error, NoRoom) or not chooser.has_lists
                if may_cut and lacks_room and effort > EFFORT_BEFORE_CUT:
                    if caps.cut(chooser, CUT_FACTOR):
                        attempt = effort = 0
                    elif caps.uncut:  # The other sizes are at their least, and there is no room.
                        raise

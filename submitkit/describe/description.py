"""Run a `describe` to check an input, to draw a small one, or to make the worst cases."""

from __future__ import annotations

import contextlib
import copy
import math
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from submitkit.describe import cases
from submitkit.describe.biased import BiasedChooser
from submitkit.describe.calls import X
from submitkit.describe.drawing import Builder, Drawing, NoRoom
from submitkit.describe.dry_run import DRY_RUN_VALUES, DRY_RUNS, DryRun, DryRunDone
from submitkit.describe.mixes import Mix, Mixes
from submitkit.describe.readers import ArgumentReader, LineReader, TurnReader
from submitkit.describe.sizing import (
    BY_THE_LIMIT,
    BY_THE_RULES,
    BY_THE_TURNS,
    MOST_COUNTS,
    MOST_VALUES,
    Caps,
    TooLarge,
    TotalExceeded,
    has_many_turns,
)
from submitkit.describe.titles import case_title
from submitkit.describe.walk import BuilderChosen
from submitkit.describe.writers import ArgumentWriter, LineWriter, as_text
from submitkit.translation import tr, translatable

# Effort is counted in values made. An attempt that ends early still costs something.
ATTEMPT_EFFORT, EFFORT_BEFORE_CUT, MOST_EFFORT = 1000, 30_000, 4_000_000
MOST_UNCUT = 4  # how many sizes get a case in which only the others are cut
CUT_FACTOR = 0.75  # the share of a size that is kept when the rules leave no room for it
MAY_CUT = cases.RANDOM, cases.MANY  # If another case fails, its settings may be the cause.
PREVIEW_SIZE = 24  # A size at which every case shows what it is.
CUT_TITLES = {
    BY_THE_RULES: translatable("{title}, with sizes cut to {size:,} to fit the constraints"),
    BY_THE_LIMIT: translatable("{title}, with sizes cut to {size:,}, the most that the kit makes"),
    BY_THE_TURNS: translatable("{title}, with sizes cut to {size:,} so that they all fit"),
}


class WorstCase(NamedTuple):
    title: str  # in the user's language
    given: Any
    mix: Mix
    is_cut: bool  # The kit's limit has cut its sizes.
    values: int


class Description:
    """A checker's `describe` function. An input to it is text, or a tuple of arguments."""

    def __init__(
        self,
        function: Callable[[X], object],
        is_called: bool,
        names: Mapping[int, Sequence[str]] = {},
        is_hacked: bool = False,
    ) -> None:
        """`names` has the variables that each line of the checker assigns to."""
        self.function, self._names, self._is_hacked = function, names, is_hacked
        self._caps_by_rules: dict[tuple[float, int], Caps] = {}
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

    def test_cases(self, text: str) -> tuple[bool, list[str], str] | None:
        """Split a legal input that is nothing but one loop, or else return None.

        Return whether a count comes first, the text of each turn, and the text that ends the loop.
        """
        reader = TurnReader(text)
        self.function(X(reader))
        if len(reader.loops) != 1 or len(starts := reader.loops[0]) < 2:
            return None
        lines = [f"{line}\n" for line in reader.lines]
        head = "".join(lines[: starts[0]]).split()
        if head not in ([], [str(len(starts) - 1)]):
            return None
        turns = ["".join(lines[start:end]) for start, end in pairwise(starts)]
        return bool(head), turns, "".join(lines[starts[-1] :])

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
            return as_text(builder(rng, drawn))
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
                raise NoRoom(tr("an item that broke a rule could not be made again")) from error
            raise

    def largest(self, most: float = math.inf) -> Iterator[WorstCase]:
        """Yield the named cases. If all are dropped, raise the first one's error."""
        dropped = []
        has_any = has_all_turns = is_cut = False
        for mix, caps in self._cases(most):
            try:
                if mix.title != cases.MANY or not has_all_turns:
                    chooser, given = self._worst(mix, caps)
                    has_any, has_all_turns = True, not chooser.has_fewer_turns
                    is_cut |= caps.why == BY_THE_LIMIT
                    yield self._titled(mix, chooser, given)
            except AssertionError as error:
                dropped.append(error)
        if not has_any:
            raise dropped[0]
        counts = Mix(self.mixes.usual(), cases.COUNTS)
        if is_cut and (whole := self.worst(counts, most, MOST_COUNTS)):
            yield whole

    def _cases(self, most: float) -> Iterator[tuple[Mix, Caps]]:
        """Yield the mix and the caps of each named case, leaving out repeats.

        The cases share the caps that the first one finds.
        """
        caps, previews = Caps(most), []
        for mix in self.named:
            preview = self._preview(mix)
            if preview is None or preview not in previews:
                previews.append(preview)
                yield mix, Caps(most) if mix.title == cases.MANY else caps
        if caps.why == BY_THE_RULES:  # One size may still reach its bound if the others give way.
            for site in [*self.dry_run.sizes][:MOST_UNCUT]:
                yield self.named[0], Caps(most, uncut=site)

    def _preview(self, mix: Mix) -> Any:
        """Make a case at a small size, so that it can be compared with the other cases.

        Return None if two cases that are equal at this size could still differ at another.
        """
        dry_run, title = self.dry_run, mix.title
        has_own_sizes = title.startswith(cases.RANDOM) or title == cases.MANY or dry_run.areas
        is_built = any(title in titles for titles in dry_run.builders.values())
        if has_own_sizes or is_built or dry_run.spent > DRY_RUN_VALUES:
            return None
        return (made := self.worst(mix, PREVIEW_SIZE)) and made.given

    def worst(self, mix: Mix, most: float, values: int = MOST_VALUES) -> WorstCase | None:
        """Make a mix with no size above `most` and about that many values at most.

        Return None if there is no room for it.
        """
        key = most, values
        with contextlib.suppress(AssertionError, OverflowError):
            is_many = has_many_turns(self.mixes.by_site(mix), self.dry_run)
            caps = None if is_many else self._caps_by_rules.get(key)
            try:
                return self._titled(mix, *self._worst(mix, copy.deepcopy(caps) or self._caps(*key)))
            except AssertionError:
                if key in self._caps_by_rules or mix.title in MAY_CUT:
                    raise
            # The rules may leave no room for such sizes. Only the random case can find that out.
            caps = self._caps_by_rules[key] = self._caps(*key)
            self._worst(self.named[0], caps)
            return self.worst(mix, *key) if caps.why else None
        return None

    def _caps(self, most: float, values: int) -> Caps:
        """Return an input's first caps. In a trial, test cases shrink as much as the sizes do."""
        caps, sizes = Caps(most, values), self.dry_run.sizes
        turns = [sizes[site] for site in self.dry_run.outer_counts if site in sizes]
        if turns and values < MOST_VALUES:
            caps.turns = max(2, most * max(turns) // max(1, *sizes.values()))
        return caps

    def _titled(self, mix: Mix, chooser: BiasedChooser, given: Any) -> WorstCase:
        caps = chooser.caps
        if mix.title:
            is_of_items = self.is_called and mix.title == cases.MANY
            title = case_title(cases.MANY_ITEMS if is_of_items else mix.title)
        else:
            title = self.mixes.words(mix.settings)
            if chooser.attempt or chooser.failures:
                title = tr("{title}, adjusted to fit the constraints", title=title)
        if caps.why and caps.uncut:
            title = tr(
                "{title}, with all sizes but one cut to {size:,}", title=title, size=caps.size
            )
        elif caps.why:
            title = tr(CUT_TITLES[caps.why], title=title, size=caps.size)
        elif mix.title and chooser.shaped_vertices:
            title = tr("{title} of {count:,} vertices", title=title, count=chooser.shaped_vertices)
        return WorstCase(title, given, mix, caps.why == BY_THE_LIMIT, chooser.spent)

    @cached_property
    def named(self) -> list[Mix]:
        return cases.named(self.mixes, self._is_hacked)

    @cached_property
    def mixes(self) -> Mixes:
        return Mixes(self.dry_run, self._names)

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

    def _worst(self, mix: Mix, caps: Caps) -> tuple[BiasedChooser, Any]:
        """Try until a worst case is made, and return its chooser and the input.

        Sizes are cut where the rules leave them no room, but never to make a lucky draw likelier.
        """
        may_cut, settings = mix.title in MAY_CUT, self.mixes.by_site(mix)
        attempt = effort = total_effort = 0
        while True:
            chooser = BiasedChooser(settings, self.dry_run, caps, attempt)
            try:
                return chooser, self.make(chooser)
            except TotalExceeded as excess:
                caps.highest[excess.site] = excess.highest
            except TooLarge as excess:
                if mix.title == cases.COUNTS or not caps.fit(chooser, excess):
                    raise OverflowError(
                        tr("the limit for an input is {most:,} values", most=MOST_VALUES)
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

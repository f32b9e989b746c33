"""Choose the sizes of a large input: as high as its mix wants, and as the kit's limit allows."""

from __future__ import annotations

import math
import random
from collections.abc import Mapping
from typing import NamedTuple

from submitkit.describe import settings as to
from submitkit.describe.drawing import Drawing, Loop, Site, call_site, size_site
from submitkit.describe.dry_run import DryRun
from submitkit.translation import tr

BY_THE_RULES, BY_THE_LIMIT, BY_THE_TURNS = "rules", "limit", "turns"  # what may cut the sizes
# These limits count values, since an input must be made in seconds. Test cases with no total get
# fewer, as they do from judges.
MOST_VALUES, MOST_IN_CASES = 5_000_000, 1_000_000
MOST_COUNTS = 12_000_000  # the limit in the one case that cuts no count
LONGEST_LIST = 10**9  # No machine holds a longer list.


class TooLarge(BaseException):
    """The input would have `ratio` times as many values as the kit's limit allows.

    If a loop's turns add up to too much, `site` is the size that counts them, and `turns` is how
    many of them fit.
    """

    def __init__(self, ratio: float, site: Site | None, turns: int) -> None:
        self.ratio, self.site, self.turns = ratio, site, turns


class TotalExceeded(BaseException):
    """A size counts more values than their total has room for."""

    def __init__(self, site: Site, highest: int) -> None:
        self.site, self.highest = site, highest


class OpenLoop(NamedTuple):
    loop: Loop
    spent_before: int  # the values made before it began
    count_site: Site | None  # the size that counts its turns, if it is an outer loop


class Caps:
    """Upper limits on the sizes of a large input, which are lowered until the input can be made.

    `turns` limits the count of an outer loop, which is one with sizes in it. `size` limits all the
    other sizes.
    """

    def __init__(self, most: float, values: int = MOST_VALUES, uncut: Site | None = None) -> None:
        self.turns = self.size = most
        self.values = values  # in the whole input
        self.fitting_turns: dict[Site, int] = {}  # a cap on one outer loop, by its count's site
        self.highest: dict[Site, int] = {}  # what a total leaves room for, by the count's site
        self.uncut = uncut  # the site of a size that stays at its highest
        self.why = ""  # what has cut the sizes

    def fit(self, chooser: SizeChooser, excess: TooLarge) -> bool:
        """Lower one cap towards the kit's limit. Return False if none can be lowered."""
        is_many, site = chooser.is_many, excess.site
        if (
            site is not None
            and not is_many
            and excess.turns < chooser.sizes[site] <= self.fitting_turns.get(site, math.inf)
        ):
            self.fitting_turns[site] = excess.turns
            return True
        # Two sizes may multiply, so cut by the square root, even if that takes a few steps.
        share = 0.98 / math.sqrt(excess.ratio)
        return self.cut(chooser, share, BY_THE_TURNS if is_many else BY_THE_LIMIT)

    def cut(self, chooser: SizeChooser, share: float, why: str = BY_THE_RULES) -> bool:
        """Lower the cap on sizes, or else that on turns. Return False if neither can be lowered."""
        if chooser.largest > 1:
            self.size, self.why = int(chooser.largest * share), why
        elif 1 < chooser.most_turns <= self.turns:
            self.turns = int(chooser.most_turns * share)
        else:
            return False
        return True


class SizeChooser(Drawing):
    """The part of the chooser of large inputs that picks sizes and counts the values made."""

    def __init__(
        self, settings: Mapping[Site, str], dry_run: DryRun, caps: Caps, attempt: int
    ) -> None:
        super().__init__(random.Random(attempt), 0)
        self.settings, self.dry_run, self.caps, self.attempt = settings, dry_run, caps, attempt
        self.is_many = has_many_turns(settings, dry_run)
        self.spent = 0  # the values made so far
        self.loops: list[OpenLoop] = []
        self.sizes: dict[Site, int] = {}  # each size's latest value, by its site
        self.largest = 0  # the largest ordinary size that could be lower
        self.most_turns = 0  # the latest count of an outer loop
        self.has_lists = False
        self.has_fewer_turns = False  # An outer loop has fewer turns than its bound allows.

    def size(self, low: int, high: int, total: int | None = None, is_stated: bool = False) -> int:
        return self._size_at(size_site(len(self.loops)), low, high)

    def length(self, low: int, high: int) -> int:
        return self._size_at(size_site(len(self.loops) + 1), low, high)

    def _size_at(self, site: Site, low: int, high: int) -> int:
        high = max(low, min(high, self.caps.highest.get(site, high)))
        choose = self._turns if site in self.dry_run.outer_counts else self._size
        self.sizes[site] = high if site == self.caps.uncut else choose(site, low, high)
        return self.sizes[site]

    def _turns(self, site: Site, low: int, high: int) -> int:
        """Choose the count of an outer loop, such as the number of test cases.

        As a rule it is as many as can all be at their largest.
        """
        setting = self.settings.get(site, to.FITTING)
        most = min(self.caps.turns, self.caps.fitting_turns.get(site, high))
        if setting == to.FITTING:
            fitting = self.dry_run.fitting_turns.get(site, most)
            most = 1 if site in self.dry_run.factors else min(most, fitting)
        self.most_turns = int(max(low, min(high, most)))
        self.has_fewer_turns |= self.most_turns < high
        return to.LEVELS.get(setting, max)(low, self.most_turns)

    def _size(self, site: Site, low: int, high: int) -> int:
        setting = self.settings.get(site, to.HIGHEST)
        if setting == to.SQUARE:
            high = min(high, math.isqrt(int(self.dry_run.areas[site])))
        high = int(max(low, min(high, self.caps.size)))
        value = to.LEVELS.get(setting, max)(low, high)
        if self._is_retrying():
            value = self.rng.randint(low, value)
        elif self.attempt:  # A size may have to be odd, or to differ from another.
            value -= self.rng.randint(0, min(self.attempt, value - low))
        self.largest = max(self.largest, high if value > low else 0)
        return value

    def _is_retrying(self) -> bool:
        return bool(self.loops and self.loops[-1].loop.failures)

    def spend(self, count: int, weight: float = 1) -> None:
        if count in self.sizes.values():  # A product of sizes is no error, since it can be cut.
            _require_possible_count(count)
        self.has_lists = True
        self.spent += int(count * weight)
        if self.spent > self.caps.values:
            ratio = self.spent / self.caps.values
            loop, _, site = self.loops[-1] if self.loops else OpenLoop(Loop(0), 0, None)
            turns = max(1, int(loop.count / ratio))
            raise TooLarge(ratio, site if loop.is_vectorised else None, turns)

    def fit_count(self, count: int, most: int) -> None:
        site = self.dry_run.count_sites.get(call_site()) if most < count else None
        # A size that is above its cap already is at its least, and cannot give way.
        if (
            site
            and site in self.sizes
            and self.sizes[site] <= self.caps.highest.get(site, math.inf)
        ):
            raise TotalExceeded(site, self.sizes[site] - (count - most))

    def enter(self, loop: Loop) -> None:
        _require_possible_count(loop.count)
        outer = (site for site in self.dry_run.outer_counts if self.sizes.get(site) == loop.count)
        self.loops.append(OpenLoop(loop, self.spent, next(outer, None)))
        self.has_lists = True

    def turn(self, loop: Loop) -> None:
        if loop.index and not loop.index & (loop.index - 1):  # at each power of two
            self._look_ahead()

    def _look_ahead(self) -> None:
        """Stop as soon as the turns so far show that all of them will be too much."""
        loop, before, site = self.loops[-1]
        has_total = site in self.dry_run.fitting_turns or site in self.dry_run.factors
        is_test_cases = site in self.dry_run.test_case_counts
        most = min(self.caps.values, MOST_VALUES)
        room = min(most, MOST_IN_CASES) if is_test_cases and not has_total else most - before
        ratio = max(self.spent - before, loop.index) * loop.count / loop.index / max(1, room)
        if ratio > 1:
            raise TooLarge(ratio, site, max(1, int(loop.count / ratio)))

    def leave(self) -> None:
        del self.loops[-1:]


def has_many_turns(settings: Mapping[Site, str], dry_run: DryRun) -> bool:
    """Check whether an outer loop is to keep its turns, so that the sizes in it must give way."""
    return any(settings.get(site) == to.HIGHEST for site in dry_run.outer_counts)


def _require_possible_count(count: int) -> None:
    if count > LONGEST_LIST:
        raise OverflowError(
            tr(
                "{count:,} values are too many for any input; the limit is {most:,}",
                count=count,
                most=LONGEST_LIST,
            )
        )

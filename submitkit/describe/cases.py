"""The mixes of a description: the named worst cases, and the words for any other.

A named case sets all the calls of one kind alike. These are the inputs that break answers, arrays
and stacks, so each is made at full size. What only makes a solution slow is left to the search.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from submitkit.describe import patterns
from submitkit.describe import settings as to
from submitkit.describe.drawing import Site
from submitkit.describe.dry_run import DryRun

RANDOM, COUNTS, MANY = "random", "the largest counts", "many test cases"
MANY_ITEMS = "the most items"  # This replaces MANY for a function, which has no test cases.
MOST_KINDS = 12  # how many options get a worst case each
MOST_NAMED = 8  # calls in the words for a mix
Changes = dict[Site, str]


class Mix(NamedTuple):
    settings: tuple[str, ...]  # one for each call
    title: str = ""  # Only a named case has one.


class Mixes:
    def __init__(self, dry_run: DryRun, names: Mapping[int, Sequence[str]]) -> None:
        """`names` has the variables that each line of the checker assigns to."""
        self._dry_run, self._names = dry_run, names
        self.offered = dry_run.settings_by_call()
        self.singles = [site for site in self.offered if dry_run.is_single(site)]
        self.series = [site for site in dry_run.loops_around if site not in self.singles]

    def choices(self, is_hacked: bool) -> list[list[str]]:
        """Return the settings of each call, the usual one first.

        `is_hacked` says that rivals on this judge send inputs that are made to slow a dict down.
        """
        each = self.offered.values()
        return [[one for one in some if is_hacked or one != to.COLLIDING] for some in each]

    def usual(self) -> tuple[str, ...]:
        """Return the mix whose sizes and single numbers are highest, and whose lists are random."""
        return tuple(offered[0] for offered in self.offered.values())

    def by_site(self, mix: Mix) -> Changes:
        """Return each call's setting. One that the dry run missed is set as all the lists are."""
        settings = dict(zip(self.offered, mix.settings))
        of_lists = {settings[site] for site in self.series}
        other = of_lists.pop() if len(of_lists) == 1 else to.RANDOM
        return defaultdict(lambda: other, settings)

    def named(self) -> list[Mix]:
        """Return the cases that apply, the likeliest to break a solution first."""
        usual = dict(zip(self.offered, self.usual()))
        found: dict[tuple[str, ...], str] = {}
        for title, changes in self._cases():
            found.setdefault(tuple((usual | changes).values()), title)
        return [Mix(*one) for one in found.items()]

    @property
    def _ordinary_sizes(self) -> set[Site]:
        return self._dry_run.sizes.keys() - self._dry_run.outer_counts

    def _offering(self, setting: str) -> Changes:
        return {site: setting for site, some in self.offered.items() if setting in some}

    def _cases(self) -> Iterator[tuple[str, Changes]]:
        dry_run = self._dry_run
        # A window that covers its whole list is often the easiest case.
        windows = dict.fromkeys(
            filter(dry_run.is_within_another, self._ordinary_sizes), to.THREE_FIFTHS
        )
        sides = dry_run.areas.keys() & self._ordinary_sizes
        yield RANDOM, windows | dict.fromkeys([*self.singles, *dry_run.word_lengths], to.RANDOM)
        for site, titles in dry_run.builders.items():
            yield from ((title, {site: title}) for title in titles[1:])
        for title, changes in self._graph_cases():
            yield title, windows | changes
        if self.singles or windows or sides:
            yield "random, with the highest numbers", dict.fromkeys(sides, to.HIGHEST)
        if dry_run.range_starts:
            starts = dict.fromkeys(dry_run.range_starts & self.offered.keys(), to.LOWEST)
            yield "the widest ranges", starts | dict.fromkeys(dry_run.range_ends, to.HIGHEST)
        yield from self._series_cases()
        has_order = self._offering(to.RISING) or (self.singles and not dry_run.graphs)
        if has_order:
            ends = dict(zip(self.singles, cycle([to.HIGHEST, to.LOWEST])))
            ends |= zip(self.series, cycle([to.LOW_HIGH, to.HIGH_LOW]))
            yield "both ends", ends | dict.fromkeys(sides, to.LOWEST)
        if self.singles and dry_run.sizes:
            yield "random, with the lowest numbers", dict.fromkeys(self.singles, to.LOWEST)
        if dry_run.outer_counts:
            yield MANY, dict.fromkeys(dry_run.outer_counts & dry_run.sizes.keys(), to.HIGHEST)

    def _graph_cases(self) -> Iterator[tuple[str, Changes]]:
        dry_run = self._dry_run
        vertices = (site for site in self.singles if site in dry_run.within_a_size)
        ends = dict(zip(vertices, cycle([to.LOWEST, to.HIGHEST])))
        for shape in patterns.PATH, patterns.STAR:
            if shaped := self._offering(shape):
                yield shape.removeprefix("as "), shaped
        if dry_run.weights:
            heavy = dict.fromkeys(self.series, to.LOWEST) | ends
            heavy |= dict.fromkeys(dry_run.weights, to.HIGHEST)
            yield "a path with the highest weights", heavy | self._offering(patterns.ONE_WAY_PATH)
        for shape in to.CHAIN, to.CYCLE:
            if shaped := self._offering(shape):
                yield shape.removeprefix("as "), self._offering(to.CHAIN) | shaped | ends

    def _series_cases(self) -> Iterator[tuple[str, Changes]]:
        for level in to.HIGHEST, to.LOWEST:
            if any(level in self.offered[site] for site in self.series):
                yield f"all {level}", dict.fromkeys(self.series, level)
        for kind in self._dry_run.usual_kinds()[:MOST_KINDS]:
            yield kind, self._offering(kind)
        each = dict.fromkeys(one for some in self.offered.values() for one in some)
        for setting in (one for one in each if one.startswith(patterns.CORRIDOR)):
            yield setting.removeprefix("as "), self._offering(setting)
        for order in (to.RISING, to.FALLING) if self._offering(to.RISING) else ():
            yield order, dict.fromkeys(self.series, order)

    def words(self, settings: Sequence[str]) -> str:
        """Say what a mix is, as in "n and k highest, d lowest, a falling"."""
        said = [
            (site, setting)
            for site, setting in zip(self.offered, settings)
            if setting not in (to.RANDOM, to.AS_DRAWN, to.FITTING)
        ]
        # What goes without saying is left out, unless it has a name and there is room for it.
        unusual = [(site, setting) for site, setting in said if setting != self.offered[site][0]]
        said = [one for one in said if one in unusual or self._name(one[0]).isidentifier()]
        groups: dict[str, list[str]] = {}
        for site, setting in said if len(said) <= MOST_NAMED else unusual[:MOST_NAMED]:
            groups.setdefault(setting, []).append(self._name(site))
        phrases = (f"{' and '.join(names)} {setting}" for setting, names in groups.items())
        return ", ".join(phrases) or RANDOM

    def _name(self, site: Site) -> str:
        """Name a call by its variable, or else by its line."""
        dry_run = self._dry_run
        if site in dry_run.builders:
            return "built as"
        if site in dry_run.graphs and len(dry_run.graphs) == 1:
            return "the graph"
        # A call that is the argument of another comes before it, and has no variable.
        calls = sorted({one.call for one in self.offered if one.line == site.line})
        name = dict(zip(reversed(calls), reversed(self._names.get(site.line, ())))).get(site.call)
        is_length = site in dry_run.sizes and Site(site.line, site.call) in self.offered
        if name:
            return f"the length of {name}" if is_length else name
        what = "size" if site in dry_run.sizes else "value"
        if len(calls) > 1:
            return f"{what} {calls.index(site.call) + 1} of line {site.line}"
        return f"the {what}{'s' if site in self.series else ''} of line {site.line}"

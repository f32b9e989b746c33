"""The mixes of a description: the settings that each call can have, and the words for a mix."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import starmap
from typing import NamedTuple

from submitkit.describe import settings as to
from submitkit.describe.drawing import Site
from submitkit.describe.dry_run import DryRun
from submitkit.describe.titles import setting_phrase
from submitkit.translation import tr

MOST_NAMED = 8  # calls in the words for a mix


class Mix(NamedTuple):
    settings: tuple[str, ...]  # one for each call
    title: str = ""  # Only a named case has one. The user reads `titles.case_title` of it.


class Mixes:
    def __init__(self, dry_run: DryRun, names: Mapping[int, Sequence[str]]) -> None:
        """`names` has the variables that each line of the checker assigns to."""
        self.dry_run, self._names = dry_run, names
        self.singles = [site for site in dry_run.offered if dry_run.is_single(site)]
        self.series = [site for site in dry_run.loops_around if site not in self.singles]
        self.offered = {site: list(dict.fromkeys(self._settings(site))) for site in dry_run.offered}

    def _settings(self, site: Site) -> Sequence[str]:
        """Return what a call can be set to, the usual setting first."""
        dry_run = self.dry_run
        own = list(filter(dry_run.is_usual, dry_run.offered[site]))
        if site in dry_run.builders:
            return dry_run.builders[site]
        if site in dry_run.graphs:
            return [to.RANDOM, *own]
        if site in dry_run.sizes:
            return self._size_settings(site)
        if site not in self.singles:
            return [to.RANDOM, to.FALLING, to.RISING, *own, to.LOW_HIGH, to.HIGH_LOW, to.PEAK]
        kept = [one for one in own if one in dry_run.subsets or one == to.ZERO]
        return [*to.FOR_SINGLES, *kept] if to.LOWEST in own else [to.HIGHEST, *kept]

    def _size_settings(self, site: Site) -> Sequence[str]:
        dry_run = self.dry_run
        if site in dry_run.outer_counts:
            return [to.FITTING, *to.FOR_SIZES]
        if site in dry_run.word_lengths:
            return [*to.FOR_SIZES, to.RANDOM]
        if site in dry_run.areas:
            return [to.SQUARE, *to.FOR_SIZES]
        # A lower size slows a solution only beside another that is high.
        return to.FOR_SIZES if len(dry_run.sizes) > 1 else [to.HIGHEST]

    def choices(self, is_hacked: bool) -> list[list[str]]:
        """Return the settings of each call for a search.

        `is_hacked` says that rivals on this judge send inputs that are made to slow a dict down.
        """
        each = self.offered.values()
        return [[one for one in some if is_hacked or one != to.COLLIDING] for some in each]

    def usual(self) -> tuple[str, ...]:
        """Return the mix whose sizes and single numbers are highest, and whose lists are random."""
        return tuple(offered[0] for offered in self.offered.values())

    def by_site(self, mix: Mix) -> dict[Site, str]:
        """Return each call's setting. One that the dry run missed is set as all the lists are."""
        settings = dict(zip(self.offered, mix.settings))
        of_lists = {settings[site] for site in self.series}
        other = of_lists.pop() if len(of_lists) == 1 else to.RANDOM
        return defaultdict(lambda: other, settings)

    def words(self, settings: Sequence[str]) -> str:
        """Say what a mix is, as in "n, k highest; d lowest; a falling"."""
        said = [
            (site, setting)
            for site, setting in zip(self.offered, settings)
            if setting not in (to.RANDOM, to.AS_DRAWN, to.FITTING)
        ]
        # What goes without saying is left out, unless it has a name and there is room for it.
        unusual = [(site, setting) for site, setting in said if setting != self.offered[site][0]]
        said = [one for one in said if one in unusual or self._is_a_variable(one[0])]
        groups: dict[str, list[str]] = {}
        built = []
        for site, setting in said if len(said) <= MOST_NAMED else unusual[:MOST_NAMED]:
            if site in self.dry_run.builders:
                built.append(tr(setting))
            else:
                groups.setdefault(setting, []).append(self._name(site))
        return "; ".join([*starmap(setting_phrase, groups.items()), *built]) or tr("random")

    def _name(self, site: Site) -> str:
        """Name a call by its variable, or else by its line."""
        if self._is_the_graph(site):
            return tr("the graph")
        if name := self._variable(site):
            return tr("the length of {name}", name=name) if self._is_length(site) else name
        is_size, calls = site in self.dry_run.sizes, self._calls_on(site.line)
        if len(calls) > 1:
            place = {"number": calls.index(site.call) + 1, "line": site.line}
            if is_size:
                return tr("size {number} on checker line {line}", **place)
            return tr("value {number} on checker line {line}", **place)
        if is_size:
            return tr("size on checker line {line}", line=site.line)
        if site in self.series:
            return tr("values on checker line {line}", line=site.line)
        return tr("value on checker line {line}", line=site.line)

    def _calls_on(self, line: int) -> list[int]:
        return sorted({one.call for one in self.offered if one.line == line})

    def _variable(self, site: Site) -> str:
        # A call that is the argument of another comes before it, and has no variable.
        calls, names = self._calls_on(site.line), self._names.get(site.line, ())
        return dict(zip(reversed(calls), reversed(names))).get(site.call, "")

    def _is_the_graph(self, site: Site) -> bool:
        return self.dry_run.graphs == {site}

    def _is_length(self, site: Site) -> bool:
        return site in self.dry_run.sizes and Site(site.line, site.call) in self.offered

    def _is_a_variable(self, site: Site) -> bool:
        """Check whether a call is named by a variable alone."""
        return bool(self._variable(site)) and not self._is_length(site)

"""The named worst cases, each of which is a mix that sets all the calls of one kind alike.

These are the inputs that break answers, arrays and stacks, so each is made at full size. What only
makes a solution slow is left to the search, but for two that a small trial does not show: keys that
collide, and a number that lies below the sum of a full list.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle

from submitkit.describe import patterns
from submitkit.describe import settings as to
from submitkit.describe.drawing import Site
from submitkit.describe.mixes import Mix, Mixes
from submitkit.describe.titles import BOTH_ENDS
from submitkit.translation import translatable

# A case's name stays in English until titles.py words it.
RANDOM, COUNTS = translatable("random"), translatable("the largest counts")
MANY = translatable("many test cases")
MANY_ITEMS = translatable("the most items")  # This is shown for MANY if there are no test cases.
HIGHEST_SUMS = "all highest", "a path with the highest weights"
MOST_KINDS = 12  # how many options get a worst case each
Changes = dict[Site, str]  # to the usual mix


def named(mixes: Mixes, is_hacked: bool) -> list[Mix]:
    """Return the cases that apply, the likeliest to break a solution first."""
    usual = dict(zip(mixes.offered, mixes.usual()))
    found: dict[tuple[str, ...], str] = {}
    for title, changes in _cases(mixes, is_hacked):
        found.setdefault(tuple((usual | changes).values()), title)
    return [Mix(*one) for one in found.items()]


def _offering(mixes: Mixes, setting: str) -> Changes:
    return {site: setting for site, some in mixes.offered.items() if setting in some}


def _cases(mixes: Mixes, is_hacked: bool) -> Iterator[tuple[str, Changes]]:
    dry_run = mixes.dry_run
    sizes = dry_run.sizes.keys() - dry_run.outer_counts
    # A window that covers its whole list is often the easiest case.
    windows = dict.fromkeys(filter(dry_run.is_within_another, sizes), to.THREE_FIFTHS)
    sides = dry_run.areas.keys() & sizes
    yield RANDOM, windows | dict.fromkeys([*mixes.singles, *dry_run.word_lengths], to.RANDOM)
    for site, titles in dry_run.builders.items():
        yield from ((title, {site: title}) for title in titles[1:])
    for title, changes in _graph_cases(mixes):
        yield title, windows | changes
    if mixes.singles or windows or sides:
        yield translatable("random, with the highest numbers"), dict.fromkeys(sides, to.HIGHEST)
    if dry_run.range_starts:
        starts = dict.fromkeys(dry_run.range_starts & mixes.offered.keys(), to.LOWEST)
        widest = starts | dict.fromkeys(dry_run.range_ends, to.HIGHEST)
        yield translatable("the widest ranges"), widest
    yield from _series_cases(mixes)
    has_order = _offering(mixes, to.RISING) or (mixes.singles and not dry_run.graphs)
    if has_order:
        ends = dict(zip(mixes.singles, cycle([to.HIGHEST, to.LOWEST])))
        ends |= zip(mixes.series, cycle([to.LOW_HIGH, to.HIGH_LOW]))
        yield BOTH_ENDS, ends | dict.fromkeys(sides, to.LOWEST)
    if mixes.singles and dry_run.sizes:
        tenths = dict.fromkeys(mixes.singles, to.TENTH)
        yield translatable("random, with numbers a tenth of their highest"), tenths
        lowest = dict.fromkeys(mixes.singles, to.LOWEST)
        yield translatable("random, with the lowest numbers"), lowest
    if is_hacked and (keys := _offering(mixes, to.COLLIDING)):
        yield translatable("keys that collide"), keys
    if dry_run.outer_counts:
        yield MANY, dict.fromkeys(dry_run.outer_counts & dry_run.sizes.keys(), to.HIGHEST)


def _graph_cases(mixes: Mixes) -> Iterator[tuple[str, Changes]]:
    dry_run = mixes.dry_run
    vertices = (site for site in mixes.singles if site in dry_run.within_a_size)
    ends = dict(zip(vertices, cycle([to.LOWEST, to.HIGHEST])))
    trees = {patterns.PATH: translatable("a path"), patterns.STAR: translatable("a star")}
    for shape, title in trees.items():
        if shaped := _offering(mixes, shape):
            yield title, shaped
    if dry_run.weights:
        heavy = dict.fromkeys(mixes.series, to.LOWEST) | ends
        heavy |= dict.fromkeys(dry_run.weights, to.HIGHEST)
        heavy |= _offering(mixes, patterns.ONE_WAY_PATH)
        yield translatable("a path with the highest weights"), heavy
    chains = {to.CHAIN: translatable("a long chain"), to.CYCLE: translatable("a cycle")}
    for shape, title in chains.items():
        if shaped := _offering(mixes, shape):
            yield title, _offering(mixes, to.CHAIN) | shaped | ends


def _series_cases(mixes: Mixes) -> Iterator[tuple[str, Changes]]:
    dry_run = mixes.dry_run
    levels = {to.HIGHEST: translatable("all highest"), to.LOWEST: translatable("all lowest")}
    for level, title in levels.items():
        if any(level in mixes.offered[site] for site in mixes.series):
            yield title, dict.fromkeys(mixes.series, level)
    for kind in list(filter(dry_run.is_usual, dry_run.kinds))[:MOST_KINDS]:
        yield kind, _offering(mixes, kind)
    each = dict.fromkeys(one for some in mixes.offered.values() for one in some)
    for setting in (one for one in each if one.startswith(patterns.CORRIDOR)):
        yield setting.removeprefix("as "), _offering(mixes, setting)
    if _offering(mixes, to.RISING):
        yield translatable("rising"), dict.fromkeys(mixes.series, to.RISING)
        yield translatable("falling"), dict.fromkeys(mixes.series, to.FALLING)

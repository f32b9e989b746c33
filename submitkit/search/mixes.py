"""The order in which a search for the costliest input tries its mixes.

A mix is one setting for each call of a description. Two kinds of step take turns. One changes a
single call of the costliest mix so far. The other changes a single call of a starting mix, since
two settings may cost much together and nothing apart. Only the first kind depends on what has been
measured, and then only on clear gains, so that two runs try nearly the same mixes.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, zip_longest

Settings = tuple[str, ...]


class MixOrder:
    def __init__(
        self,
        choices: Sequence[Sequence[str]],
        starts: Sequence[Settings],
        opposites: Mapping[str, str],
    ) -> None:
        """`choices` has each call's settings, the likeliest first. The starts count as tried."""
        self._choices, self._opposites = choices, opposites
        self._tried = dict.fromkeys(starts)
        self._exploring = self._explore(starts)
        self._climbs: deque[Iterator[Settings]] = deque()
        self._is_climbs_turn = False

    def climb_from(self, best: Settings) -> None:
        """Try the neighbours of a mix that has set a record, before those of earlier records."""
        self._climbs.appendleft(self._neighbours([best]))

    def next(self) -> Settings | None:
        """Return a mix that has not been tried, or None if none is left."""
        self._is_climbs_turn = not self._is_climbs_turn
        climbs = self._climbs if self._is_climbs_turn else ()
        for mix in chain(*climbs, self._exploring):
            if mix not in self._tried:
                self._tried[mix] = None
                return mix
        return None

    def _explore(self, starts: Sequence[Settings]) -> Iterator[Settings]:
        for mix in starts:
            yield from self._with_an_opposite(mix)
        usual = tuple(settings[0] for settings in self._choices)
        yield usual
        # The last starts have their lists in order, which combines best with other changes.
        pairs = zip_longest(self._neighbours([usual]), self._neighbours(starts[::-1]))
        yield from filter(None, chain.from_iterable(pairs))
        done = len(starts)
        while ring := list(self._tried)[done:]:
            done += len(ring)
            yield from self._neighbours(ring)

    def _with_an_opposite(self, mix: Settings) -> Iterator[Settings]:
        """Turn one of several lists round. That is a classic worst case, which no start has."""
        for call, (setting, settings) in enumerate(zip(mix, self._choices)):
            opposite = self._opposites.get(setting, "")
            if mix.count(setting) > 1 and setting != settings[0] and opposite in settings:
                yield _changed(mix, call, opposite)

    def _neighbours(self, mixes: Sequence[Settings]) -> Iterator[Settings]:
        """Yield each mix with one call changed, to the likeliest settings first."""
        for rank in range(max(map(len, self._choices), default=0)):
            for mix in mixes:
                for call, settings in enumerate(self._choices):
                    if rank < len(settings):
                        yield _changed(mix, call, settings[rank])


def _changed(mix: Settings, call: int, setting: str) -> Settings:
    return (*mix[:call], setting, *mix[call + 1 :])

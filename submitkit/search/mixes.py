"""The order in which a search for the costliest input tries its mixes.

A mix is one setting for each call of a description. Two kinds of step take turns. One changes a
single call of the costliest mix so far. The other changes a single call of a starting mix, since
two settings may cost much together and nothing apart. Only the first kind depends on what has been
measured, and then only on clear gains, so that two runs try nearly the same mixes.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence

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
        self._tried, self._in_order = set(starts), list(starts)
        self._exploring = self._explore(starts)
        self._climbs: deque[Iterator[Settings]] = deque()
        self._is_climbs_turn = False

    def climb_from(self, best: Settings) -> None:
        """Try the neighbours of a mix that has set a record, before those of earlier records."""
        self._climbs.appendleft(self._neighbours([best]))

    def next(self) -> Settings | None:
        """Return a mix that has not been tried, or None if none is left."""
        self._is_climbs_turn = not self._is_climbs_turn
        for source in (
            (*self._climbs, self._exploring) if self._is_climbs_turn else (self._exploring,)
        ):
            for mix in source:
                if mix not in self._tried:
                    self._tried.add(mix)
                    self._in_order.append(mix)
                    return mix
        return None

    def _explore(self, starts: Sequence[Settings]) -> Iterator[Settings]:
        # Two lists that go opposite ways are a classic worst case, and no start has them.
        for mix in starts:
            for call, setting in enumerate(mix):
                is_shared = mix.count(setting) > 1 and setting != self._choices[call][0]
                if is_shared and (opposite := self._opposites.get(setting)) in self._choices[call]:
                    yield _changed(mix, call, opposite or setting)
        usual = tuple(settings[0] for settings in self._choices)
        yield usual
        yield from self._neighbours([usual])
        yield from self._neighbours(starts)
        done = len(starts)
        while ring := self._in_order[done:]:
            done += len(ring)
            yield from self._neighbours(ring)

    def _neighbours(self, mixes: Sequence[Settings]) -> Iterator[Settings]:
        """Yield each mix with one call changed, to the likeliest settings first."""
        for rank in range(max(map(len, self._choices), default=0)):
            for mix in mixes:
                for call, settings in enumerate(self._choices):
                    if rank < len(settings):
                        yield _changed(mix, call, settings[rank])


def _changed(mix: Settings, call: int, setting: str) -> Settings:
    return (*mix[:call], setting, *mix[call + 1 :])

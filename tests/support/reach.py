"""The share of each bound in a `describe` that some inputs reach."""

import sys
from collections import defaultdict
from math import inf

from submitkit.describe.calls import X
from submitkit.describe.numbers import bounds_of
from submitkit.describe.readers import ArgumentReader, LineReader

# A call is known by the first frame outside that package, which must be the checker's and not ours.
__package__ = "submitkit.describe"

ENOUGH = 0.9  # of the way from one bound to the other


class Span:
    """The bounds that one call has had, and the values that it has given."""

    def __init__(self):
        self.low = self.least = inf
        self.high = self.most = -inf

    def add(self, low, high, least, most):
        self.low, self.high = min(self.low, low), max(self.high, high)
        self.least, self.most = min(self.least, least), max(self.most, most)

    @property
    def share(self):
        """Return how much of the range lies between the least value and the greatest."""
        return (self.most - self.least) / (self.high - self.low) if self.high > self.low else 1

    def __str__(self):
        return f"{self.least:,} to {self.most:,} of {self.low:,} to {self.high:,}"


class Reach:
    def __init__(self, loaded):
        self._loaded, self.spans = loaded, defaultdict(Span)  # by the checker's line and a kind

    def read(self, given):
        whole = self._loaded.values.whole(given)
        reader = ArgumentReader(list(whole)) if self._loaded.is_called else LineReader(whole)
        x = Recorder(reader)
        x.spans = self.spans
        self._loaded.names["describe"](x)
        reader.finish()

    def short(self):
        """Return the calls that have not come near both of their bounds."""
        return {call: span for call, span in self.spans.items() if span.share < ENOUGH}


class Recorder(X):
    """A reader that notes each size as it is, and each value as a percentage of its range.

    That range often depends on a size, and the size is noted already.
    """

    def _note(self, kind, low, high, values):
        frame = sys._getframe(2)
        while frame.f_code.co_filename != "checker":
            frame = frame.f_back
        if values:
            self.spans[frame.f_lineno, kind].add(low, high, min(values), max(values))

    def _note_values(self, low, high, values):
        # In a long loop, the first turns and a few later ones tell enough.
        turn = self._loops[-1].index
        if values and low < high and (turn < 100 or turn % 97 == 0):
            ends = [100 * (end - low) // (high - low) for end in (min(values), max(values))]
            self._note("percentage", 0, 100, ends)

    def int(self, low, high, **options):
        value = super().int(low, high, **options)
        self._note_values(low, high, [value])
        return value

    def ints(self, count, low, high, *more, **options):
        values = super().ints(count, low, high, *more, **options)
        self._note_values(low, high, values)
        return values

    def size(self, low, high, *more, **options):
        value = super().size(low, high, *more, **options)
        self._note("size", low, high, [value])
        return value

    def _check_length(self, length, count, where=None):
        if isinstance(count, tuple):
            self._note("length", *bounds_of(count), [length])
        return super()._check_length(length, count, where)

    def words(self, count, length, letters, **options):
        words = super().words(count, length, letters, **options)
        self._note("word length", *bounds_of(length), list(map(len, words)))
        return words

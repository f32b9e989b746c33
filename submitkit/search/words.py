"""Words for small inputs that are made of the strings in a source, which chance would not spell."""

import random
from collections.abc import Iterable

WORDY_INPUTS = 0.3  # the share of inputs that have such words
MOST_PIECES = 5  # in one word
SLIPS = 0.25  # the share of words with one letter added, lost or changed


class Speller:
    def __init__(self, source: random.Random, strings: Iterable[str]) -> None:
        self._source, self._strings = source, list(strings)
        self._by_letters: dict[str, list[str]] = {}
        self._share: float | None = None  # of the current input's words

    def start(self) -> None:
        """Begin an input."""
        self._share = None

    def _pieces(self, letters: str) -> list[str]:
        """Return the strings that are made of these letters. Chance finds single letters itself."""
        if letters not in self._by_letters:
            fitting = [one for one in self._strings if set(one) <= set(letters) and one != letters]
            self._by_letters[letters] = fitting if any(one[1:] for one in fitting) else []
        return self._by_letters[letters]

    def word(self, low: int, high: int, letters: str) -> str:
        """Return a word with a length from `low` to `high`, or nothing to leave it to chance."""
        rng, pieces = self._source, self._strings and self._pieces(letters)
        if not pieces:
            return ""
        if self._share is None:
            self._share = 0.2 + rng.random() if rng.random() < WORDY_INPUTS else 0
        if rng.random() >= self._share:
            return ""
        count = 1 if rng.random() < 0.4 else rng.randint(2, MOST_PIECES)
        is_each_once = count <= len(pieces) and rng.random() < 0.5
        word = ""
        for piece in rng.sample(pieces, count) if is_each_once else rng.choices(pieces, k=count):
            word += piece if len(word + piece) <= high else ""
        if rng.random() < SLIPS:
            place, added = rng.randint(0, len(word)), rng.choice([rng.choice(letters), ""])
            word = word[:place] + added + word[place + rng.randint(0, 1) :]
        while len(word) < low:
            more = rng.choice([rng.choice(pieces), rng.choice(letters)])[: high - len(word)]
            word = rng.choice([word + more, more + word])
        return word[:high]

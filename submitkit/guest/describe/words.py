"""The rules on a list of words: how they are checked, and how they are met."""

from __future__ import annotations

import sys
from collections import Counter
from itertools import product
from typing import Iterator

from submitkit.guest.describe.faults import NoRoom, shown
from submitkit.guest.describe.numbers import range_fault

LONG_ENOUGH = 30  # letters, to give more different words than any input has


def fault(words: list[str], low: int, high: int, letters: str, distinct: bool) -> str:
    for letter in sorted(set("".join(words)) - set(letters)):
        return f"{shown(letter)} is not among the letters {shown(letters)}"
    for word in (min(words, key=len), max(words, key=len)) if words else ():
        if why := range_fault(f"the length of {shown(word)}", len(word), low, high):
            return why
    for word, times in Counter(words).most_common(1) if distinct else ():
        if times > 1:
            return f"{shown(word)} comes twice, and the words must be distinct"
    return ""


def total_fault(words: list[str], total: int | None) -> str:
    if total is None or (length := sum(map(len, words))) <= total:
        return ""
    return f"the words have {length} letters in all, which is above the total {total}"


def most_within(total: int, low: int, high: int, letters: str, distinct: bool) -> int:
    """How many words of one length fit within the total."""
    if not distinct:
        return total // low if low else sys.maxsize
    lengths = range(max(1, low), max(1, low, min(high, LONG_ENOUGH)) + 1)
    return max(min(total // one, len(letters) ** min(one, LONG_ENOUGH)) for one in lengths)


def made_distinct(words: list[str], longest: int, letters: str) -> list[str]:
    """A repeated word gets another ending, so that its copies still start alike."""
    seen: dict[str, None] = {}
    untried: dict[tuple[str, int], Iterator[tuple[str, ...]]] = {}

    def variant(word: str) -> str:
        for changed in range(1, longest + 1):
            start = word[:-changed]
            if (start, changed) not in untried:
                untried[start, changed] = product(letters, repeat=changed)
            for ending in untried[start, changed]:
                if (other := start + "".join(ending)) not in seen:
                    return other
        raise NoRoom(f"there are not enough different words of the letters {shown(letters)}")

    for word in words:
        seen[variant(word) if word in seen else word] = None
    return list(seen)

"""The rule that says whether two answers agree, and where they first do not."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import zip_longest
from typing import Any, NamedTuple

from submitkit.core.notes import Reason, note
from submitkit.core.results import ACCEPTED, Diagnosis, Verdict
from submitkit.judges.judge import Spacing

WORD = re.compile(rb"(?P<gap>\s*)(?P<word>\S+)")
BREAK = re.compile(rb"\r?\n")
INTEGER = re.compile(rb"[-+]?\d+")
DECIMAL = re.compile(rb"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d{1,3})?")
Word = re.Match[bytes]
BLOCK = 1 << 16
FLOAT_ERROR = Fraction(1, 10**9)
SWAPPED = Diagnosis(Verdict.AC, note(Reason.SWAPPED_SPACES))


class Place(NamedTuple):
    text: bytes
    offset: int  # past the end, if the text stops where the other goes on


class Difference(NamedTuple):
    diagnosis: Diagnosis
    ours: Place = Place(b"", 0)
    theirs: Place = Place(b"", 0)


@dataclass(frozen=True)
class Rule:
    tolerance: Decimal | None = None
    spacing: Spacing = Spacing.LINES
    any_case: bool = False

    def of_texts(self, ours: bytes, theirs: bytes) -> Difference:
        """Compare two texts.

        A word that differs is WA. If only the gaps between the words differ, it is PE.
        """
        ours, theirs = ours.rstrip(), theirs.rstrip()
        # One space at each line's end is common, and must not make a long text slow to compare.
        a, b = ours.replace(b" \n", b"\n"), theirs.replace(b" \n", b"\n")
        if a == b:
            return Difference(ACCEPTED)
        for x, y in _words(a, b, *_past_same_words(a, b)):
            if not (x and y and self._same_word(x["word"], y["word"])):
                shared = common_prefix(x["word"], y["word"]) if x and y else 0
                here = x.start("word") + shared if x else len(a) + 1
                there = y.start("word") + shared if y else len(b) + 1
                return Difference(Diagnosis(Verdict.WA), Place(a, here), Place(b, there))
        diagnosis = ACCEPTED
        start, judged = _last_shared_gap(ours, theirs), set[tuple[bytes, bytes]]()
        for x, y in () if self.spacing is Spacing.WORDS else _words(ours, theirs, start, start):
            if not (x and y) or (gaps := (x["gap"], y["gap"])) in judged:
                continue
            judged.add(gaps)
            if self._same_gap(*gaps):
                continue
            if not (self.spacing is Spacing.STRICT and _is_swapped(*gaps)):
                shared = common_prefix(*gaps)
                places = Place(ours, x.start() + shared), Place(theirs, y.start() + shared)
                return Difference(Diagnosis(Verdict.PE), *places)
            diagnosis = SWAPPED
        return Difference(diagnosis)

    def _same_gap(self, ours: bytes, theirs: bytes) -> bool:
        (*our_ends, our_indent), (*their_ends, their_indent) = map(BREAK.split, (ours, theirs))
        if (len(our_ends), our_indent) != (len(their_ends), their_indent):
            return False
        has_extra = any(len(a) > len(b) + 1 for a, b in zip(our_ends, their_ends))
        return not (has_extra and self.spacing is Spacing.STRICT)

    def _same_word(self, ours: bytes, theirs: bytes) -> bool:
        if self.any_case:
            ours, theirs = ours.lower(), theirs.lower()
        if ours == theirs or self.tolerance is None or len(ours) + len(theirs) > 10_000:
            return ours == theirs
        if not (DECIMAL.fullmatch(ours) and DECIMAL.fullmatch(theirs)):
            return False
        if INTEGER.fullmatch(ours) and INTEGER.fullmatch(theirs):
            return False
        got, wanted = Decimal(ours.decode()), Decimal(theirs.decode())
        return abs(got - wanted) <= self.tolerance * max(Decimal(1), abs(wanted))

    def same_value(self, got: Any, wanted: Any) -> bool:
        """Check whether two values that were read from JSON agree."""
        if type(got) is type(wanted) is list:
            return len(got) == len(wanted) and all(map(self.same_value, got, wanted))
        if type(got) is type(wanted) is dict and got.keys() == wanted.keys():
            return all(self.same_value(got[key], wanted[key]) for key in got)
        kinds = {type(got), type(wanted)}
        if kinds == {str} and self.any_case:
            got, wanted = got.lower(), wanted.lower()
        if float not in kinds or not kinds <= {int, float}:
            return len(kinds) == 1 and bool(got == wanted)
        if math.inf in (abs(got), abs(wanted)):
            return False
        # Without a tolerance an expected integer gets no relative error: 1e17 is not 10**17 + 1.
        scale = Fraction(1 if type(wanted) is int and not self.tolerance else max(1, abs(wanted)))
        error = max(FLOAT_ERROR, Fraction(self.tolerance or 0))
        return abs(Fraction(got) - Fraction(wanted)) <= error * scale


def common_prefix(a: bytes, b: bytes) -> int:
    """Return the length that two texts share.

    Ever smaller blocks are compared, so C does the work.
    """
    length = 0
    for block in 1 << 20, 1 << 10, 1 << 5, 1:
        while length + block <= len(a) and a[length : length + block] == b[length : length + block]:
            length += block
    return length


def _last_shared_gap(a: bytes, b: bytes) -> int:
    """Return where the last gap in their common prefix starts."""
    shared = common_prefix(a, b)
    last_space = max(0, a.rfind(b" ", 0, shared), a.rfind(b"\n", 0, shared))
    return len(a[:last_space].rstrip())


def _past_same_words(a: bytes, b: bytes) -> tuple[int, int]:
    """Return an offset in each text before which the words are the same, found by whole blocks."""
    i = j = _last_shared_gap(a, b)
    while len(a) - i > BLOCK:
        x, y = a[i : i + BLOCK], b[j : j + BLOCK]
        count = min(len(x.split()), len(y.split())) - 1  # The last word may be cut.
        if count < 1:
            break
        (*ours, our_rest), (*theirs, their_rest) = x.split(None, count), y.split(None, count)
        if ours != theirs:
            break
        i, j = i + len(x) - len(our_rest), j + len(y) - len(their_rest)
    return i, j


def _words(a: bytes, b: bytes, i: int, j: int) -> Iterator[tuple[Word | None, Word | None]]:
    return zip_longest(WORD.finditer(a, i), WORD.finditer(b, j))


def _is_swapped(ours: bytes, theirs: bytes) -> bool:
    """Check whether two gaps agree once a line break is a space, and a line's end is forgiven."""
    return re.sub(rb" ?\r?\n", b" ", ours) == re.sub(rb" *\r?\n", b" ", theirs)

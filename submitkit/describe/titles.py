"""What the user reads for a large input.

Settings and the names of worst cases steer the generator, so they are translated only here. The
keys of the tables are regular expressions, whose groups fill the blanks of the phrase.
"""

import re
from collections.abc import Mapping, Sequence

from submitkit.describe import patterns
from submitkit.describe import settings as to
from submitkit.translation import tr, translatable

BOTH_ENDS = "both ends"
CORRIDOR = "a corridor of (?P<floor>.*) that winds through (?P<wall>.*)"

CASES = {  # Any other case is shown by its name.
    BOTH_ENDS: translatable("lowest and highest in turn"),
    CORRIDOR: translatable("a corridor of {floor} that winds through {wall}"),
    "only (?P<option>.*)": translatable("only {option}"),
}
SETTINGS = {
    to.HIGHEST: translatable("{names} highest"),
    to.LOWEST: translatable("{names} lowest"),
    to.MIDDLING: translatable("{names} near the square root of the highest"),
    to.TENTH: translatable("{names} at a tenth of the range"),
    to.THREE_FIFTHS: translatable("{names} at three fifths of the range"),
    to.ZERO: translatable("{names} nearest zero"),
    to.PRIME: translatable("{names} at a large prime"),
    to.HALF_SIZE: translatable("{names} at half the size"),
    to.SQUARE: translatable("{names} at the side of a square"),
    to.RISING: translatable("{names} rising"),
    to.FALLING: translatable("{names} falling"),
    to.PEAK: translatable("{names} rising and then falling"),
    to.LOW_HIGH: translatable("{names} low and high in turn"),
    to.HIGH_LOW: translatable("{names} high and low in turn"),
    to.FEW_VALUES: translatable("{names} with few different values"),
    to.SMALL_VALUES: translatable("{names} with small values"),
    to.HIGHER_LAST: translatable("{names} all equal but for a higher last value"),
    to.LOWER_LAST: translatable("{names} all equal but for a lower last value"),
    to.HIGHER_FIRST: translatable("{names} all equal but for a higher first value"),
    to.SHORT_PERIOD: translatable("{names} repeating a short pattern"),
    to.FULL_PERIOD: translatable("{names} cycling through the values"),
    to.COLLIDING: translatable("{names} colliding in a dict"),
    to.CHAIN: translatable("{names} as a long chain"),
    to.CYCLE: translatable("{names} as a cycle"),
    patterns.PATH: translatable("{names} as a path"),
    patterns.STAR: translatable("{names} as a star"),
    patterns.ONE_WAY_PATH: translatable("{names} as a one-way path"),
    patterns.SHUFFLED_PATH: translatable("{names} as a shuffled path"),
    patterns.BROOM: translatable("{names} as a path that ends in a star"),
    patterns.BALANCED: translatable("{names} as a binary tree"),
    patterns.CLIQUE: translatable("{names} with the edges packed among a few vertices"),
    patterns.BUNDLE: translatable("{names} with many edges between one pair"),
    f"as {CORRIDOR}": translatable("{names} as a corridor of {floor} that winds through {wall}"),
    f"{patterns.FIELD} of (?P<floor>.*) with one (?P<other>.*)": translatable(
        "{names} all {floor} but for one {other}"
    ),
    "only (?P<first>.*) or (?P<second>.*)": translatable("{names} only {first} or {second}"),
    "only (?P<option>.*)": translatable("{names} only {option}"),
}


def case_title(name: str) -> str:
    """Return the title of a named case, given its `Mix.title`."""
    # A builder's own translation comes first, since its name may start with "only" too.
    translated = tr(name)
    return translated if translated != name else _phrase(CASES, name) or name


def setting_phrase(setting: str, names: Sequence[str]) -> str:
    """Say how the calls of those names are set, as in "n, k highest"."""
    listed = ", ".join(names)
    return _phrase(SETTINGS, setting, names=listed) or f"{listed}: {setting}"


def _phrase(phrases: Mapping[str, str], key: str, **facts: str) -> str:
    for pattern, phrase in phrases.items():
        if found := re.fullmatch(pattern, key, re.DOTALL):
            return tr(phrase, **facts, **found.groupdict())
    return ""

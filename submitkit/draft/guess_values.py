"""Guessing the domain of one value: a number, a word, or text in a pattern."""

import re
import string
from typing import Any

from submitkit.draft.check import SEPARATOR
from submitkit.draft.evidence import Column, Evidence, seen, values_of
from submitkit.draft.lines import PLAIN_INTEGER
from submitkit.draft.spec import (
    Chain,
    Choice,
    Domain,
    Edges,
    Expr,
    Fixed,
    Grid,
    List,
    Pattern,
    Real,
    Size,
    Whole,
    Word,
    op,
    plus,
    uses,
)

FIXED_POINT = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,6})?")
CLASSES = string.ascii_lowercase, string.ascii_uppercase, "123456789"
LARGEST_BOUND = 1000  # a number past this in the samples is no size
VOCABULARY = 12  # words, at most, that are taken for all there are
ALPHABET = 4  # likewise letters, as in LRUD
MOST_PIECES = 13  # of a pattern
Sizes = dict[str, list[int]]  # the numbers that may bound a value, with theirs in each record


def value(known: Evidence, name: str, column: Column, sizes: Sizes) -> Domain:
    values = values_of(column)
    kinds, texts = set(map(type, values)), list(map(str, values))
    if not values:
        return Fixed(0)
    if kinds == {bool}:
        return just(known, name, [False, True])
    if are_numbers(known, column):
        return position(known, column, sizes) or number(known, name, values)
    is_real = known.is_text and any("." in one for one in texts) or kinds - {int} == {float}
    if is_real and all(map(FIXED_POINT.fullmatch, texts)):
        numbers, places = list(map(float, texts)), max(len(one.partition(".")[2]) for one in texts)
        low, high = min(numbers), max(numbers)
        return Real(*known.bounds(name, min(low, 1.0), high + (low == high), numbers), places)
    if kinds == {str} or (known.is_text and all(map(str.isdecimal, texts))):
        return word(known, name, [(record, list(map(str, items))) for record, items in column])
    return just(known, name, values)


def just(known: Evidence, name: str, values: list[Any]) -> Choice:
    """Those that were seen, and no others."""
    ordered = sorted(set(values), key=lambda one: (isinstance(one, str), one))
    return Choice(known.constant(f"{name}_values", tuple(ordered)))


def are_numbers(known: Evidence, column: Column) -> bool:
    """On standard input, 0110 is no number; nor is 1011 where a count says that it has 4 digits."""
    values = values_of(column)
    texts, are_whole = list(map(str, values)), set(map(type, values)) == {int}
    if not (known.is_text and are_whole):
        return are_whole
    lengths, digits = set(map(len, texts)), set("".join(texts))
    is_long = len(lengths) > 1 or max(lengths) > (2 if len(digits) <= 3 else 3)
    is_binary = digits <= {*"01"} and any(len(one.rstrip("0")) > ALPHABET for one in texts)
    return "-" in digits or not (is_binary or (is_long and tied_length(known, column)))


def position(known: Evidence, column: Column, sizes: Sizes) -> Whole | None:
    """Within 1..n or 0..n - 1, for the size n that fits most tightly."""
    values = values_of(column)
    if not values or any(type(one) is not int or one < 0 for one in values):
        return None
    graphs = [one.vertex for one in known.domains.values() if isinstance(one, Edges)]
    vertices = {name: vertex.low for vertex in graphs for name in uses(vertex)}
    first, tops = min(1, *values), [(record, max(items)) for record, items in column if items]
    fits: dict[str, tuple[bool, int, bool]] = {}
    for name, counts in sizes.items():
        slack = [counts[record] - top for record, top in tops]
        is_tight = any(2 * top >= counts[record] and top > 1 for record, top in tops)
        is_size = min(counts) >= 1 and max(counts) <= LARGEST_BOUND and min(slack) >= 0
        if is_size and (is_tight or (len(values) == len(tops) and any(values))):
            is_from_zero = 0 in (vertices.get(name), first) and min(slack) > 0
            fits[name] = name not in vertices, sum(slack) - len(slack) * is_from_zero, is_from_zero
    if not fits:
        return None
    name = min(fits, key=lambda name: fits[name][:2])
    is_from_zero = fits[name][2]
    high: Expr = name
    alike = {other for other in fits if fits[other][2] == is_from_zero}
    for grid in known.domains.values():  # the samples may not tell a row from a column
        sides = [grid.length, grid.width] if isinstance(grid, Grid) else []
        if name in sides and len(alike.intersection(sides)) == 2:
            high = op("min", *sides)
    return Whole(0, plus(high, -1)) if is_from_zero else Whole(first, high)


def is_dense(values: list[Any]) -> bool:
    """A few values that come again and again are all that there are."""
    return len(values) >= 3 * len(set(values)) and len(set(values)) <= VOCABULARY


def number(
    known: Evidence, name: str, values: list[int], least: int = 1, variety: int = 2
) -> Whole | Choice:
    """Down to `least`, and up to the next round number, since limits are round."""
    low, high, kinds = min(values), max(values), sorted(set(values))
    if is_dense(values) and low < high:
        if len(kinds) <= min(ALPHABET, high - low):  # with gaps between them
            return just(known, name, values)
    else:
        low = min(low, least) if low >= 0 else -_past(known, -low)
        high = _past(known, high) if high > 0 else high
    return Whole(*known.bounds(name, low, max(high, low + variety - 1), values))


def _past(known: Evidence, largest: int) -> int:
    digits = len(str(largest))
    if known.is_bold:  # one digit more
        return int(10 ** len(str(10 * largest - 1))) if digits <= 8 else largest
    if largest <= 5 or (digits > 1 and largest == 10**digits - 1) or largest > 10**9:
        return largest
    unit = int(10 ** max(1, digits - 1))
    return -(-largest // unit) * unit


def tied_length(known: Evidence, column: Column) -> str | None:
    """The number that gives the length of every word; best, one that counts nothing else."""
    lengths = {(record, len(str(one))) for record, items in column for one in items}
    tied = [
        name for name, counts in known.numbers().items() if all(counts[r] == n for r, n in lengths)
    ]
    counters = {known.names.get(variable) for variable in known.reading.shape.counters()}
    is_evidence = any(length > 1 for _, length in lengths)
    return min(tied, key=counters.__contains__, default=None) if is_evidence else None


def word(known: Evidence, name: str, column: Column, may_tie: bool = True) -> Domain:
    words: list[str] = values_of(column)
    lengths, tied = list(map(len, words)), tied_length(known, column) if may_tie else None
    for other, domain in known.domains.items():  # as the names in queries are
        lists = dict(known.columns.get(other, ()))
        is_among = lists and all(lists.values()) and all({*x} <= {*lists[r]} for r, x in column)
        if is_among and words[1:] and isinstance(domain, List) and isinstance(domain.item, Word):
            return Choice(other)
    if set(lengths) == {1}:
        return letters(known, f"{name}_values", "".join(words))
    repeats = len(set(words)) < len(words) and all(map(str.isalpha, words))
    is_closed = is_dense(words) or not any(words) or (repeats and len(set(words)) <= VOCABULARY)
    if is_closed and not tied:
        return just(known, name, words)
    if not tied and (pattern := _pattern(known, name, column)):
        return pattern
    length: Expr | Size | None = tied
    if not tied and len(set(lengths)) == 1 and len(set(words)) >= 3:
        length = known.constant(f"{name}_len", lengths[0])
    length = length or known.length(f"{name}_len", lengths)
    return Word(letters(known, f"{name}_letters", "".join(words)), length)


def letters(known: Evidence, name: str, text: str) -> Choice:
    """The whole class of each, unless a few of it come again and again."""
    alphabet = set(text)
    for whole in CLASSES:
        some = [letter for letter in text if letter in whole]
        kinds = len(set(some))
        is_closed = kinds <= ALPHABET and len(some) >= (4 if known.is_bold else 2) * kinds
        alphabet |= set() if kinds <= 2 or is_closed else set(whole)
    return Choice(known.constant(name, "".join(sorted(alphabet))))


def _pattern(known: Evidence, name: str, column: Column) -> Pattern | Chain | None:
    """Pieces between separators: always the same ones, as in 09:30, or any, as in 3+14-2."""
    splits = [(record, SEPARATOR.split(one)) for record, items in column for one in items]
    longest, separators = max(len(x) for _, x in splits), {tuple(x[1::2]) for _, x in splits}
    if longest == 1 or not all(x[0] or x[-1] for _, x in splits):
        return None
    has_digits = any(piece.isdecimal() for piece in splits[0][1])
    if len(separators) == 1 and (splits[1:] or has_digits) and longest <= MOST_PIECES:
        columns = [[(record, [x[index]]) for record, x in splits] for index in range(longest)]
        texts = [set(values_of(one)) for one in columns]
        if all(one == {""} or "" not in one for one in texts):
            pieces = (
                Fixed(min(text)) if index % 2 or text == {""} else _piece(known, name, one)
                for index, (text, one) in enumerate(zip(texts, columns))
            )
            return Pattern(tuple(pieces))
    between = tuple(sorted({one for some in separators for one in some}))
    if not all(x[0] and x[-1] for _, x in splits) or not (has_digits or " " in between):
        return None
    piece = _piece(known, name, [(record, x[::2]) for record, x in splits])
    length = known.length(f"{name}_pieces", [len(x[::2]) for _, x in splits])
    return Chain(piece, Choice(known.constant(f"{name}_separators", between)), length)


def _piece(known: Evidence, name: str, column: Column) -> Domain:
    pieces = values_of(column)
    is_plain = all(map(PLAIN_INTEGER.fullmatch, pieces))
    is_padded = all(re.fullmatch(f"[0-9]{{{min(18, len(pieces[0]))}}}", one) for one in pieces)
    if not (is_plain or is_padded):
        return word(known, name, column, may_tie=False)
    numbers = list(map(int, pieces))  # no further than those seen: 23:59 is a limit
    return Whole(
        *known.bounds(name, min(numbers), max(numbers), numbers), 0 if is_plain else len(pieces[0])
    )


def overridable(known: Evidence, name: str, domain: Whole, column: Column) -> Whole:
    """Values may stay below a size by chance, so a bound that the user enters takes its place."""
    remark = f"None: within {' and '.join(sorted(uses(domain)))}; {seen(values_of(column))}"
    return Whole(domain.low, op("or", known.constant(f"{name}_max", None, remark), domain.high))

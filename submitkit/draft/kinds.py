"""Guessing what each field holds: an integer, a decimal, a word, or one of a few values."""

import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from submitkit.draft.evidence import covers
from submitkit.draft.expr import Op, evaluate, has, names_in, op
from submitkit.draft.options import GuessOptions
from submitkit.draft.reading import Reading, Slot
from submitkit.draft.spec import Claim, Spec, unsure_claim
from submitkit.draft.tree import PLAIN_INTEGER

DECIMAL = re.compile(r"-?[0-9]{1,15}(?:\.([0-9]{1,9}))?")
CLASSES = string.ascii_lowercase, string.ascii_uppercase, "123456789"
MOST_VOCABULARY = 12  # Up to this many different words may be taken for all that there are.
SMALL_ALPHABET = 4  # The same goes for this many letters, as in LRUD.
ONLY_LENGTH = "the length has no bound of its own, and only this number gives it"
STATED_WIDTH = "all words of the samples are as long as a number in the statement"
MOST_GAPS = 8  # Listed numbers make a range only if at most this many are missing from it.


def with_texts(spec: Spec, _: GuessOptions) -> Spec:
    """Mark as text each field that looks like text, where no claim says what it is."""
    reading = spec.reading
    unknown = [
        x for x in reading.slots if not (x.is_text or spec.relations_on(x) or spec.stated_values(x))
    ]
    texts = [slot.as_text() for slot in unknown if looks_like_text(reading, slot)]
    return replace(spec, reading=reading.with_slots(texts))


def looks_like_text(reading: Reading, slot: Slot) -> bool:
    """Check whether a slot's sample values look like text.

    On standard input, 0110 is no number; nor is 1011 where a count says that it has 4 digits.
    """
    texts = list(map(str, slot.seen))
    if reading.arguments is not None or slot.name in reading.counters or not texts:
        return set(map(type, slot.seen)) == {str}
    if not slot.is_number:
        return not (any("." in one for one in texts) and all(map(DECIMAL.fullmatch, texts)))
    lengths, digits = set(map(len, texts)), set("".join(texts))
    is_long = len(lengths) > 1 or max(lengths) > (2 if len(digits) <= 3 else 3)
    is_binary = digits <= {*"01"} and any(len(one.rstrip("0")) > SMALL_ALPHABET for one in texts)
    return "-" not in digits and (is_binary or bool(is_long and length_field(reading, slot)))


def length_field(reading: Reading, slot: Slot) -> Slot | None:
    """Find the number that gives every word's length, preferring one that counts nothing else."""
    lengths = {(at, len(str(word))) for at, words in slot.by_case.items() for word in words}
    others = [x for x in reading.scalars if x is not slot and not slot.is_piece]
    tied = [x for x in others if all(x.values[at] == length for at, length in lengths)]
    is_evidence = any(length > 1 for _, length in lengths)
    return (
        min(tied, key=lambda x: x.name in reading.counters, default=None) if is_evidence else None
    )


def is_dense(values: Sequence[Any]) -> bool:
    """Check whether a few values repeat so often that they are likely all that there are."""
    return len(values) >= 3 * len(set(values)) and len(set(values)) <= MOST_VOCABULARY


def is_fixed_vocabulary(words: Sequence[str]) -> bool:
    repeats = len(set(words)) < len(words) and all(map(str.isalpha, words))
    return is_dense(words) or not any(words) or (repeats and len(set(words)) <= MOST_VOCABULARY)


def seen_options(slot: Slot) -> Claim:
    """Claim that a slot takes the values that the samples have, and no others."""
    values = {(type(one), one): one for one in slot.seen}.values()
    return Claim("options", (slot.name,), tuple(sorted(values, key=lambda x: (type(x) is str, x))))


def with_kinds(spec: Spec, options: GuessOptions) -> Spec:
    for slot in filter(spec.is_ranged, spec.reading.slots):
        own = spec.relations_on(slot)
        spec = spec.with_claims(*_kind_claims(spec, slot, options))
        if not spec.is_ranged(slot):
            # Its relations to other values cannot be kept, so the user must be told.
            lost = [x for x in own if len(set(x.names)) > 1 or has(x.expr, "!=", "sum")]
            spec = spec.without(*own)
            if lost:
                spec = spec.with_claims(unsure_claim(slot))
    return spec


def _kind_claims(spec: Spec, slot: Slot, options: GuessOptions) -> Iterator[Claim]:
    stated = spec.about(slot, "among", "digits") if covers(spec.stated_values(slot), slot) else []
    words, source = spec.stated_values(slot) if stated else [], stated[0].source if stated else None
    if set(map(type, slot.seen)) == {bool}:
        yield Claim("options", (slot.name,), (False, True), "true or false")
    elif slot.is_text:
        yield from _text_claims(spec, slot, options, words, source)
    elif not slot.is_number:
        yield _decimal_claim(spec, slot)
    elif numbers := [int(word) for word in words if re.fullmatch(r"-?\d{1,18}", word)]:
        yield from (
            x._replace(source=source) for x in _listed_number_claims(spec, slot, sorted(numbers))
        )


def _listed_number_claims(spec: Spec, slot: Slot, numbers: list[int]) -> Iterator[Claim]:
    """Yield the claims for a number that is one of a few listed ones.

    They become a range if it has to be compared with other numbers.
    """
    low, high, own = numbers[0], numbers[-1], spec.relations_on(slot)
    gaps, plain = high - low + 1 - len(set(numbers)), [x for x in own if x.names == [slot.name]]
    is_compared = own != plain or slot.name in spec.reading.counters
    if gaps > MOST_GAPS and slot.name in spec.reading.counters:
        return  # A count must be a range, so its bounds are left to be guessed.
    if gaps > MOST_GAPS or (gaps and not is_compared):
        tests = [x.expr for x in plain if not has(x.expr, "sum")]
        allowed = (x for x in numbers if all(evaluate(one, {slot.name: x}) for one in tests))
        yield Claim("options", (slot.name,), tuple(allowed))
        return
    yield from (Claim("<=", (low, slot.name)), Claim("<=", (slot.name, high)))
    yield from (Claim("!=", (slot.name, x)) for x in range(low, high) if x not in numbers)


def _text_claims(
    spec: Spec, slot: Slot, options: GuessOptions, words: list[str], source: str | None
) -> Iterator[Claim]:
    reading, own, seen = spec.reading, spec.relations_on(slot), slot.seen
    are_letters = all(len(word) == 1 for word in seen or words)
    words = [word for word in words if len(word) == 1 or not are_letters]  # "U for up"
    if words and set(seen) <= set(words) and not (own and are_letters):
        yield Claim("options", (slot.name,), tuple(words), source)
        return
    is_bounded = any(x.terms[0] == slot.drawn or x.kind == "==" for x in own)
    may_be_grid = reading.arguments and reading.cases[1:] and not slot.is_scalar
    tied = length_field(reading, slot)
    if tied and is_bounded and not may_be_grid and (tied.label or tied.is_hidden):
        tied = None  # Both have bounds of their own, so they agree by chance.
    if tied:
        is_settled = reading.cases[1:] or len(seen[0]) > SMALL_ALPHABET
        is_certain = spec.is_stated and is_settled and not _is_ambiguous_length(reading, slot, tied)
        yield Claim("==", (slot.drawn, tied.name), source=ONLY_LENGTH if is_certain else None)
    if words:
        yield Claim("letters", (slot.name,), tuple(x for x in words if len(x) == 1), source)
        if not (own or tied):
            yield from _shared_width(spec, slot, options)
    elif not own and (other := member_of(spec, slot)):
        yield Claim("member", (slot.name, other.name))
    elif seen and are_letters and not own:
        yield Claim("options", (slot.name,), tuple(letters("".join(seen), options)))
    elif seen and not (own or tied) and (is_fixed_vocabulary(seen) or _is_mixed(reading, seen)):
        yield seen_options(slot)
    else:
        yield Claim("letters", (slot.name,), tuple(letters("".join(seen), options) or "a"))
        if not (own or tied):
            yield from _shared_width(spec, slot, options)


def _shared_width(spec: Spec, slot: Slot, options: GuessOptions) -> Iterator[Claim]:
    """Claim a fixed width if all words share it.

    It is no guess if the statement has that number.
    """
    words, widths = set(slot.seen), set(map(len, slot.seen))
    is_in_statement = widths <= options.numbers
    if len(widths) == 1 and len(words) >= (1 if is_in_statement else 2 if spec.is_stated else 3):
        source = STATED_WIDTH if is_in_statement and len(words) >= 3 else None
        yield Claim("==", (slot.drawn, *widths), source=source)


def _is_ambiguous_length(reading: Reading, slot: Slot, tied: Slot) -> bool:
    """Check whether another number gives the length too, and is just as likely to be meant."""
    others = [x for x in reading.scalars if x is not tied and x.seen == tied.seen]
    return any(x.name not in names_in(*slot.loop_counts) for x in others)


def _is_mixed(reading: Reading, words: list[str]) -> bool:
    """Check whether standard input has numbers among these words."""
    has_numbers = reading.arguments is None and any(map(PLAIN_INTEGER.fullmatch, words))
    return has_numbers and not all(map(str.isdecimal, words))


def member_of(spec: Spec, slot: Slot) -> Slot | None:
    """Find an earlier list that holds all of a slot's words, as with the names in queries."""
    for other in spec.reading.slots:
        if other.line < slot.line and other.is_list and spec.about(other, "letters"):
            lists = other.by_case
            is_among = all({*words} <= {*lists.get(at, ())} for at, words in slot.by_case.items())
            if is_among and slot.seen[1:] and len(lists) == len(spec.reading.cases):
                return other
    return None


def letters(text: str, options: GuessOptions) -> list[str]:
    """Guess an alphabet from a sample's text.

    A letter brings in its whole class, unless a few of that class come again and again.
    """
    alphabet = set(text)
    for whole in CLASSES:
        some = [letter for letter in text if letter in whole]
        kinds = len(set(some))
        is_few = kinds <= SMALL_ALPHABET and len(some) >= (4 if options.is_bold else 2) * kinds
        alphabet |= set() if kinds <= 2 or is_few else set(whole)
    return sorted(alphabet)


def _decimal_claim(spec: Spec, slot: Slot) -> Claim:
    """Claim a decimal with as many places as the samples have. A missing bound is guessed."""
    found = [DECIMAL.fullmatch(str(one)) for one in slot.seen]
    if not all(found) or (str in map(type, slot.seen) and spec.reading.arguments):
        return seen_options(slot)
    places, seen = max(len(one[1] or "") for one in found if one), [*map(float, slot.seen)]
    lows, highs, own = [], [], spec.relations_on(slot)
    for kind, (left, right), _, _ in own:
        step = Fraction(kind == "<", 10**places)
        if isinstance(left, Op) and left == op("abs", slot.name) and not names_in(right):
            lows.append(step - evaluate(right, {}))
            left = slot.name
        if "<" in kind and right == slot.name and not names_in(left):
            lows.append(evaluate(left, {}) + step)
        elif "<" in kind and left == slot.name and not names_in(right):
            highs.append(evaluate(right, {}) - step)
    low = max(lows, default=min(*seen, 1.0))
    high = min(highs, default=max(seen) + (min(seen) == max(seen)))
    ends = (int(x) if x == int(x) else round(float(x), places) for x in (low, high))
    source = own[0].source if lows and highs and len(lows + highs) >= len(own) else None
    return Claim("decimal", (slot.name,), (*ends, places), source)

"""The domains that are no range of whole numbers or of lengths: a few words, decimals, patterns."""

import re

from submitkit.draft.evidence import Evidence
from submitkit.draft.guess_values import tied_length, value
from submitkit.draft.spec import Chain, Choice, Domain, Op, Pattern, Real, Rule, Whole, names_in, op
from submitkit.statement.facts import Facts
from submitkit.statement.slots import Slot

DECIMAL = re.compile(r"-?\d{1,15}(?:\.(\d{1,9}))?")
MOST_GAPS = 8  # between allowed numbers, for them to be a range


def ready_domain(facts: Facts, known: Evidence, slot: Slot) -> Domain | None:
    """It takes the relations that name the slot out of the facts. None: a range is to be found."""
    layout, own = facts.layout, [x for x in facts.relations if slot.name in names_in(x)]
    kinds = set(map(type, layout.seen(slot)))
    words = list(dict.fromkeys(facts.words[slot])) if facts.is_covered(slot) else []
    domain: Domain | None
    if is_parents := Rule.PARENTS in facts.rules[slot.index]:
        domain = Whole(1, layout.count(slot.counts[0]))
    elif kinds == {bool}:
        domain = Choice(known.constant(f"{slot.name}_values", (False, True)))
    elif slot.is_text:
        domain = _text(facts, known, slot, words, own)
    elif kinds - {int}:
        domain = _decimal(facts, known, slot, own)
    else:
        domain = _numbers(facts, known, slot, words)
    if domain:
        facts.relations = [one for one in facts.relations if one not in own]
        if not is_parents and any(len(names_in(one)) > 1 or one.symbol == "!=" for one in own):
            layout.doubted.add(slot)
    return domain


def _guessed(facts: Facts, known: Evidence, slot: Slot) -> Domain:
    facts.layout.doubted.add(slot)
    return value(known, slot.name, facts.layout.column(slot), {})


def _numbers(facts: Facts, known: Evidence, slot: Slot, words: list[str]) -> Choice | None:
    numbers = [int(word) for word in words if re.fullmatch(r"-?\d{1,18}", word)]
    if not numbers:
        return None
    low, high = min(numbers), max(numbers)
    if high - low - len(numbers) >= MOST_GAPS:
        return Choice(known.constant(f"{slot.name}_values", tuple(numbers)))
    facts.relations += [op("<=", low, slot.name), op("<=", slot.name, high)]
    facts.relations += [op("!=", slot.name, x) for x in range(low, high) if x not in numbers]
    return None


def _text(
    facts: Facts, known: Evidence, slot: Slot, words: list[str], own: list[Op]
) -> Domain | None:
    layout, length = facts.layout, op("len", slot.name)
    are_letters = all(len(word) == 1 for word in [*map(str, layout.seen(slot))] or words)
    words = [word for word in words if len(word) == 1 or not are_letters]  # "U for up"
    if words and set(map(str, layout.seen(slot))) <= set(words) and not (own and are_letters):
        options = "".join(words) if are_letters else tuple(words)
        return Choice(known.constant(f"{slot.name}_values", options))
    is_bounded = any(x.operands[0] == length or x.symbol == "==" for x in own)
    may_be_grid = layout.reading.arguments and facts.records[1:] and not slot.is_single
    if (may_be_grid or not is_bounded) and (tied := tied_length(known, layout.column(slot))):
        facts.relations.append(op("==", length, tied))
        layout.doubted |= set() if facts.records[1:] else {slot}
        return None
    if words or any(len(names_in(one)) > 1 and one.symbol != "==" for one in own):
        return None
    guess = value(Evidence(layout.reading, is_bold=False), slot.name, layout.column(slot), {})
    return _guessed(facts, known, slot) if not own or isinstance(guess, Pattern | Chain) else None


def _decimal(facts: Facts, known: Evidence, slot: Slot, own: list[Op]) -> Domain:
    """With as many places as the samples have."""
    found = [DECIMAL.fullmatch(str(one)) for one in facts.layout.seen(slot)]
    places = max(len(one[1] or "") if one else 0 for one in found)
    lows, highs = [], []
    for symbol, (left, right) in own:
        step = 10**-places * (symbol == "<")
        lows += [left + step] if isinstance(left, int) and right == slot.name else []
        highs += [right - step] if isinstance(right, int) and left == slot.name else []
    if not (all(found) and places and lows and highs and len(lows + highs) == len(own)):
        return _guessed(facts, known, slot)
    low, high = known.ends(slot.name, round(max(lows), places), round(min(highs), places))
    return Real(low, high, places)

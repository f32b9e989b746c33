"""Ways to change a choice sequence. None knows the input's format; each guesses at it.

A pass takes an input and a place in its sequence, where place 0 is the size, and gives simpler
sequences, the boldest first. A wrong guess costs one trial and does no harm.
"""

import random
from collections.abc import Callable, Iterator
from itertools import combinations, product

from submitkit.search.stream import any_size
from submitkit.search.trials import Input

Candidates = Iterator[list[int]]
CountDraws = Callable[[list[int]], int]
PLACES = 200  # in a longer sequence, a cut is not tried at every place
NEAR = 12  # how far ahead a choice looks for a partner


def halves(value: int) -> Iterator[int]:
    """Yield value, value // 2, and so on down to 1."""
    while value > 0:
        yield value
        value //= 2


def put(sequence: list[int], i: int, value: int) -> list[int]:
    return [*sequence[:i], value, *sequence[i + 1 :]]


def without(sequence: list[int], places: set[int]) -> list[int]:
    return [choice for i, choice in enumerate(sequence) if i not in places]


def shorten(one: Input, i: int, count_draws: CountDraws) -> Candidates:
    """Lower this choice if it is a length, and take out what it no longer counts, anywhere."""
    sequence = one.sequence
    spare = sequence[i] - 1 if i == 0 else sequence[i]  # A size is at least 1.
    # It is a length if the generator draws less often once it is lowered.
    if not spare or count_draws(put(sequence, i, sequence[i] - spare)) == len(sequence) - 1:
        return
    yield from (put(sequence, i, sequence[i] - drop) for drop in halves(spare))
    for drop in halves(spare):
        shorter = put(sequence, i, sequence[i] - drop)
        lost = len(sequence) - 1 - count_draws(shorter)
        if lost <= 0:
            continue
        step = max(1 if drop == 1 else lost // 2, 1 + len(sequence) // PLACES)
        for j in range(i + 1, len(sequence) - lost + 1, step):
            yield shorter[:j] + shorter[j + lost :]
        if drop == 1 and len(sequence) < PLACES:
            yield from (without(shorter, places) for places in scattered(i, len(sequence), lost))
            for j in range(i + 1, len(sequence) - 1) if lost == 1 else ():  # Two items become one.
                for carry in 0, 1:
                    yield [*shorter[:j], shorter[j] + shorter[j + 1] + carry, *shorter[j + 2 :]]


def scattered(i: int, end: int, lost: int) -> Iterator[set[int]]:
    """Yield sets of `lost` places after i that may belong together.

    A column of a grid, an item of parallel lists, a cross in a square, or a vertex among all pairs.
    """
    for start in range(i + 1, i + 4):
        for rows in (rows for rows in range(2, lost + 1) if lost % rows == 0):
            width, stride = lost // rows, (end - start) // rows
            for left in range(start, start + stride - width + 1):
                yield {left + row * stride + k for row in range(rows) for k in range(width)}
        side = (lost + 1) // 2
        if lost % 2 and start + side * side <= end:
            cells = [*enumerate(product(range(side), repeat=2), start)]
            for row, column in product(range(side), repeat=2):
                yield {place for place, (y, x) in cells if y == row or x == column}
        upper = [*combinations(range(lost + 1), 2)] if lost * lost < 2 * end else []
        for pairs in upper, sorted(upper, key=max):
            for vertex in range(lost + 1) if pairs else ():
                yield {place for place, pair in enumerate(pairs, start) if vertex in pair}


def renumber(one: Input, i: int, count_draws: CountDraws) -> Candidates:
    """Drop a vertex or a position if this choice counts them, and close the gap in the names."""
    sequence = one.sequence
    if not 0 < sequence[i] < 64 or i > 3:
        return
    shorter = put(sequence, i, max(1 if i == 0 else 0, sequence[i] - 1))
    lost = max(0, len(sequence) - 1 - count_draws(shorter))
    for gone in sorted({choice for choice in sequence[i + 1 :] if choice < 64}):
        for start in i + 1, i + 2:
            closed = shorter[:start] + [c - 1 if c >= max(gone, 1) else c for c in shorter[start:]]
            for j in range(start, len(sequence) - lost + 1) if lost else [start]:
                yield closed[:j] + closed[j + lost :]


def delete(one: Input, i: int, _: CountDraws) -> Candidates:
    """Take out or zero a run of choices: an item of a list that has no count, or a retry."""
    sequence = one.sequence
    if i:
        for count in *(k for k in halves(len(sequence)) if k > 4 and (i - 1) % k == 0), 4, 3, 2, 1:
            yield sequence[:i] + sequence[i + count :]
            yield sequence[:i] + [0] * count + sequence[i + count :]


def lower(one: Input, i: int, _: CountDraws) -> Candidates:
    """Lower this choice, alone and together with its equals."""
    sequence, value = one.sequence, one.sequence[i]
    least = 1 if i == 0 else 0
    scan = 4 + 4096 // len(sequence) ** 2  # A very short sequence can afford every small value.
    steps = *range(scan), *halves(value), *(value - drop for drop in halves(value)), value - 2
    has_equals = i > 0 and value in sequence[i + 1 :]
    for low in sorted({step for step in steps if least <= step < value}):
        yield put(sequence, i, low)
        if has_equals:
            yield sequence[:i] + [low if choice == value else choice for choice in sequence[i:]]


def rescale(one: Input, i: int, _: CountDraws) -> Candidates:
    """Lower all choices from here on, keeping their order."""
    if 0 < i <= 4:
        head, tail = one.sequence[:i], one.sequence[i:]
        ranks = {choice: rank for rank, choice in enumerate(sorted(set(tail)))}
        yield head + [ranks[choice] for choice in tail]
        for amount in halves(max(tail)):
            yield head + [choice // (amount + 1) for choice in tail]
            yield head + [max(0, choice - amount) for choice in tail]
            yield head + [c - amount if c >= amount else c for c in tail]


def trade(one: Input, i: int, _: CountDraws) -> Candidates:
    """Lower this choice together with a later one, or at its expense."""
    sequence, value = one.sequence, one.sequence[i]
    for j in range(i + 1, min(len(sequence), i + NEAR)) if i and value else ():
        other, room = sequence[j], one.bounds[j - 1] - 1 - sequence[j]
        yield put(put(sequence, i, other), j, value)
        # Small steps on a large number would take for ever.
        amounts = {value, value // 2, value // 8, room, other, *((1, 2) if value < 100 else ())}
        for amount in sorted(amount for amount in amounts if value // 100 < amount <= value):
            for new in other - amount, other + amount:
                if new >= 0:
                    yield put(put(sequence, i, value - amount), j, new)


PASSES = shorten, delete, rescale, lower, renumber, trade


def mutate(rng: random.Random, sequence: list[int], top: int) -> list[int | None]:
    """Return a near relative: mostly smaller, with a few choices taken out or changed."""
    size, *known = sequence
    if rng.random() < 0.3:
        size = rng.choice((max(1, size - 1), top, any_size(rng, top)))
    if known and rng.random() < 0.7:  # The early choices are usually lengths.
        i = min(len(known) - 1, int(rng.expovariate(0.8)))
        below = rng.randint(0, known[i] >> rng.randrange(known[i].bit_length() or 1))
        known[i] = max(0, known[i] - 1) if rng.random() < 0.7 else below
        if rng.random() < 0.3:
            known[rng.randrange(min(3, len(known)))] += rng.randint(1, 3)
    choices: list[int | None] = [*known]
    for _ in range(rng.randint(0, 4)):
        if len(choices) < 2:
            break
        i, j = rng.randrange(1, len(choices)), rng.randrange(1, len(choices))
        match rng.randrange(8):
            case 0 | 1:
                del choices[i : i + rng.randint(1, 3)]
            case 2 | 3:
                choices[i] = None
            case 4:
                choices[i] = max(0, (choices[i] or 0) + rng.choice((-2, -1, 1, 2)))
            case 5:
                choices[i] = choices[j]
            case 6:
                choices[i], choices[j] = choices[j], choices[i]
            case 7:
                del choices[min(i, j) :]
    return [size, *choices]

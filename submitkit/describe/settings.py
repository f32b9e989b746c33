"""The settings that one call of a `describe` can have in a large input.

A *mix* gives every call a setting. Those of a grid and of a graph are in patterns.py. A setting is
an identifier, and titles.py has the phrase that the user reads for it.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import lru_cache

RANDOM, HIGHEST, LOWEST = "random", "highest", "lowest"
MIDDLING, TENTH, THREE_FIFTHS = "middling", "at a tenth", "at three fifths"
ZERO, PRIME, HALF_SIZE = "nearest zero", "at a large prime", "at half the size"
RISING, FALLING, PEAK = "rising", "falling", "rising and then falling"
LOW_HIGH, HIGH_LOW = "low and high in turn", "high and low in turn"
FEW_VALUES, SMALL_VALUES = "in few values", "in small values"
HIGHER_LAST, LOWER_LAST = "all alike but a higher last", "all alike but a lower last"
HIGHER_FIRST = "all alike but a higher first"
SHORT_PERIOD, FULL_PERIOD = "in a short period", "in a period of every value"
CHAIN, CYCLE = "as a long chain", "as a cycle"  # Each item of a list names the next.
COLLIDING = "colliding in a dict"
# These are for sizes: the count of test cases, and the height of a grid with a bound on its area.
FITTING, SQUARE = "as many as fit", "at the side of a square"
AS_DRAWN = "as drawn"  # No builder is used.

# A search tries each call's settings in this order.
FOR_SIZES = HIGHEST, LOWEST, MIDDLING, THREE_FIFTHS, TENTH
FOR_SINGLES = HIGHEST, LOWEST, HALF_SIZE, MIDDLING, PRIME, TENTH, RANDOM
PERIODIC = HIGHER_LAST, LOWER_LAST, HIGHER_FIRST, SHORT_PERIOD, FULL_PERIOD
FOR_VALUES = LOWEST, HIGHEST, FEW_VALUES, SMALL_VALUES, MIDDLING, HALF_SIZE, PRIME
OPPOSITES = {
    HIGHEST: LOWEST,
    LOWEST: HIGHEST,
    RISING: FALLING,
    FALLING: RISING,
    LOW_HIGH: HIGH_LOW,
    HIGH_LOW: LOW_HIGH,
}
LONGEST_PERIOD = 100
PRIMES_BELOW = 10**30  # A larger one would be slow to find.


@lru_cache(maxsize=64)
def _prime_up_to(high: int) -> int:
    """Return the highest number that passes Fermat's test, or `high` if that is very small."""
    for value in range(min(high, PRIMES_BELOW), 4, -1):
        if value % 2 and pow(2, value - 1, value) == pow(3, value - 1, value) == 1:
            return value
    return high


def _scattered(index: int) -> int:
    """Return a number that looks random, and is the same in every run."""
    return hash((index, 1)) >> 16


# A level gives the one value of all the items, from the ends of their range.
LEVELS: dict[str, Callable[[int, int], int]] = {
    HIGHEST: lambda low, high: high,
    LOWEST: lambda low, high: low,
    MIDDLING: lambda low, high: low + math.isqrt(high - low),  # This is halfway on a log scale.
    TENTH: lambda low, high: low + (high - low + 1) // 10,
    THREE_FIFTHS: lambda low, high: low + (high - low) * 3 // 5,
    ZERO: lambda low, high: max(low, min(high, 0)),
    PRIME: lambda low, high: max(low, _prime_up_to(high)),
}

# A course gives item `i` of `count` as an offset into a range of `room` values.
COURSES: dict[str, Callable[[int, int, int], int]] = {
    RISING: lambda i, count, room: i * room // count,
    FALLING: lambda i, count, room: (count - 1 - i) * room // count,
    PEAK: lambda i, count, room: min(2 * i, 2 * (count - i) - 1) * room // count,
    LOW_HIGH: lambda i, count, room: room - 1 if i % 2 else 0,
    HIGH_LOW: lambda i, count, room: 0 if i % 2 else room - 1,
    FEW_VALUES: lambda i, count, room: _scattered(i) % 3 * (room - 1) // 2,
    SMALL_VALUES: lambda i, count, room: _scattered(i) % math.isqrt(room),
    LOWER_LAST: lambda i, count, room: 0 if i == count - 1 else 1 % room,
    HIGHER_LAST: lambda i, count, room: 1 % room if i == count - 1 else 0,
    HIGHER_FIRST: lambda i, count, room: 1 % room if i == 0 else 0,
    SHORT_PERIOD: lambda i, count, room: 1 % room if i % 3 == 2 else 0,
    FULL_PERIOD: lambda i, count, room: i % min(room, LONGEST_PERIOD),
    CHAIN: lambda i, count, room: min(i + 1, room - 1),
    CYCLE: lambda i, count, room: (i + 1) % min(count, room),
}


def colliding(count: int, high: int) -> list[int]:
    """Return keys that fill the slots where CPython's dict looks for 1, then 1 again and again."""
    slots = 1 << (min(count, high - 1).bit_length() - 1)
    keys, slot = [slots + 1], 1
    while len(keys) < slots // 2:
        slot = (5 * slot + 1) % slots
        keys.append(slot or slots)
    return keys + [1] * (count - len(keys))


def spread_apart(values: list[int], high: int) -> list[int]:
    """Make the values distinct, each as near to where it was as their order and `high` allow."""
    if len(set(values)) == len(values):
        return values
    places = sorted(range(len(values)), key=values.__getitem__)
    least = values[places[0]]
    for most, place in enumerate(places, high - len(values) + 1):
        values[place] = min(most, max(least, values[place]))
        least = values[place] + 1
    return values

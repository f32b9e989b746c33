"""N으로 표현"""

from itertools import product
from random import Random

from submitkit.catalogue import X

MOST_USES = 8
HIGHEST = 32_000
# For these, the answer depends on which way a negative quotient is rounded, which is left open.
AMBIGUOUS = {
    3: [170, 503, 548, 1670],
    4: [375, 650, 1486],
    5: [699, 762],
    6: [140, 878, 1340],
    7: [996, 1304],
    8: [1115],
    9: [134, 1259],
}


def describe(x: X) -> None:
    digit = x.int(1, 9)
    number = x.int(1, HIGHEST)
    x.build(a_number_within_reach, a_small_number)
    assert number not in AMBIGUOUS.get(digit, []), (
        "the answer must not depend on how a negative quotient is rounded"
    )


def a_number_within_reach(rng: Random, digit: int, number: int) -> tuple[int, int]:
    return digit, min(HIGHEST, some_value(rng, digit, rng.randint(1, MOST_USES + 1)))


def a_small_number(rng: Random, digit: int, number: int) -> tuple[int, int]:
    return digit, rng.randint(1, 200 * digit)


def some_value(rng: Random, digit: int, uses: int) -> int:
    if uses == 1 or (uses <= 5 and rng.randrange(3) == 0):
        return int(str(digit) * uses)
    left = rng.randint(1, uses - 1)
    a, b = some_value(rng, digit, left), some_value(rng, digit, uses - left)
    return rng.choice([value for value in (a + b, a - b, a * b, a // b) if value > 0])


def solution(N: int, number: int) -> int:
    """Find all that each count of digits can make, by joining two smaller counts."""
    made: dict[int, set[int]] = {}
    for uses in range(1, MOST_USES + 1):
        values = {int(str(N) * uses)}
        for left in range(1, uses):
            for a, b in product(made[left], made[uses - left]):
                values.update((a + b, a - b, a * b, a // b))
        if number in values:
            return uses
        # Zero never helps, and a negative value can be turned into a subtraction.
        made[uses] = {value for value in values if value > 0}
    return -1

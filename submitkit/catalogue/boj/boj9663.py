"""N-Queen"""

from collections import defaultdict
from random import Random

from submitkit.catalogue import X

Placements = dict[int, list[tuple[int, int]]]


def describe(x: X) -> None:
    n = x.size(1, 14)
    x.build(one_row_fewer)


def one_row_fewer(rng: Random, text: str) -> str:
    """The largest board has an even side, so this gives an odd one too."""
    return str(max(1, int(text) - 1))


def with_another_row(n: int, placements: Placements) -> Placements:
    """Placements are grouped by their columns. Each is two masks of the next row's squares:
    those attacked along the diagonals that go left, and along those that go right."""
    board = (1 << n) - 1
    grown: Placements = defaultdict(list)
    for columns, attacks in placements.items():
        for queen in (1 << column for column in range(n) if not columns >> column & 1):
            grown[columns | queen] += [
                ((left | queen) << 1 & board, (right | queen) >> 1)
                for left, right in attacks
                if not (left | right) & queen
            ]
    return grown


def disjoint_pairs(firsts: list[int], seconds: list[int], bits: int) -> int:
    """Count the pairs of masks that share no bit, testing one against all of `seconds` at once.

    Those lie side by side in one number, each with a spare bit above it. Adding all ones to a field
    carries into that bit unless the field is zero.
    """
    packed = ones = 0
    for mask in seconds:
        packed, ones = packed << bits + 1 | mask, ones << bits + 1 | 1
    spare = ones << bits
    filled = spare - ones
    clashes = sum((((packed & mask * ones) + filled) & spare).bit_count() for mask in firsts)
    return len(firsts) * len(seconds) - clashes


def solution(stdin: str) -> str:
    """Meet in the middle, since plain backtracking takes Python far too long at full size."""
    n = int(stdin)
    upper: Placements = {0: [(0, 0)]}
    for _ in range(n // 2):
        upper = with_another_row(n, upper)
    lower = with_another_row(n, upper) if n % 2 else upper
    ways = 0
    for columns, attacks in upper.items():
        mirrored = int(f"{columns:0{n}b}"[::-1], 2)
        if columns > mirrored:
            continue
        # The lower half grows upwards, so its diagonals meet the opposite ones of the upper half.
        others = lower.get((1 << n) - 1 - columns, [])
        above = [left >> 1 << n | right for left, right in attacks]
        below = [right << n | left >> 1 for left, right in others]
        ways += disjoint_pairs(above, below, 2 * n) * (1 if columns == mirrored else 2)
    return str(ways)

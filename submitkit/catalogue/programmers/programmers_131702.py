"""고고학 최고의 발견"""

from collections.abc import Sequence
from itertools import product
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 4
# No turn changes the sum of the hands under these weights, modulo 4. A puzzle can be solved
# exactly when each such sum is zero. At the other sizes, every puzzle can.
INVARIANTS = {
    4: ["0110322330032332", "0112320132010112", "0130300110030310", "1001333313311221"],
    5: ["0133230103130131030121130", "1030130103000001030130103"],
}

Grid = list[list[int]]


def describe(x: X) -> None:
    n = x.size(2, 8, length_of=1)
    hands = [hand for row in x.grid(n, n, range(4)) for hand in row]
    x.build(many_turns, few_turns, always=True)
    for weights in INVARIANTS.get(n, []):
        assert sum(int(weight) * hand for weight, hand in zip(weights, hands)) % 4 == 0, (
            "the puzzle must be solvable"
        )


def many_turns(rng: Random, hands: Grid) -> Grid:
    return scrambled(rng, len(hands), rng.randint(1, 4) * len(hands) ** 2)


def few_turns(rng: Random, hands: Grid) -> Grid:
    return scrambled(rng, len(hands), rng.randint(0, 2 * len(hands)))


def scrambled(rng: Random, n: int, turns: int) -> Grid:
    """Turn some clocks of a solved puzzle backwards."""
    hands = [[0] * n for _ in range(n)]
    for _ in range(turns):
        row, column = rng.randrange(n), rng.randrange(n)
        for r, c in product(range(n), repeat=2):
            if abs(r - row) + abs(c - column) <= 1:
                hands[r][c] = (hands[r][c] - 1) % 4
    return hands


def solution(clockHands: Grid) -> int:
    """Try all turns of the first row. Each later row must then put right the one above it."""
    # A row is a number with a hexadecimal digit for each clock, so whole rows can be added.
    rows = [packed(row) for row in clockHands]
    threes = packed([3] * len(rows))
    costs = {packed(row): sum(row) for row in product(range(4), repeat=len(rows))}
    totals = []
    for turns in costs:
        above = total = 0
        for row in rows:
            total += costs[turns]
            hands = (row + above + turns + (turns << 4) + (turns >> 4)) & threes
            # Modulo 4, a hand at h lacks 3 * h turns.
            above, turns = turns, (3 * hands) & threes
        if turns == 0:
            totals.append(total)
    return min(totals)


def packed(row: Sequence[int]) -> int:
    return sum(value << (4 * place) for place, value in enumerate(row))

"""후보키"""

from itertools import combinations
from random import Random
from string import ascii_lowercase, digits

from submitkit.catalogue import X

UNNOTICED = "WA"
Table = list[list[str]]


def describe(x: X) -> None:
    width = x.size(1, 8, width_of=1)
    for _ in x.rows((1, 20)):
        x.unique(x.words(width, (1, 8), ascii_lowercase + digits))
    x.build(few_values)


def few_values(rng: Random, relation: Table) -> Table:
    """Keys then need several columns, and different rows may look alike when they are joined."""
    values = ["1", "11", "a", "1a", "a1"][: rng.randint(2, 5)]
    rows = [tuple(rng.choices(values, k=len(row))) for row in relation]
    return [list(row) for row in dict.fromkeys(rows)]


def solution(relation: Table) -> int:
    """Smaller sets of columns come first, so a set is minimal if it holds no earlier key."""
    width = len(relation[0])
    keys: list[set[int]] = []
    for size in range(1, width + 1):
        for columns in combinations(range(width), size):
            different = {tuple(row[column] for column in columns) for row in relation}
            if len(different) == len(relation) and not any(key.issubset(columns) for key in keys):
                keys.append(set(columns))
    return len(keys)

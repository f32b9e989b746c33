"""N번째 큰 수"""

from itertools import accumulate
from operator import lt
from random import Random

from submitkit.catalogue import X

GREATEST = 10**9


def describe(x: X) -> None:
    n = x.size(1, 1500)
    table = x.grid(n, n, range(-GREATEST, GREATEST + 1))
    x.build(columns_that_interleave, all_negative, column_after_column, row_after_row, always=True)
    assert all(all(map(lt, upper, lower)) for upper, lower in zip(table, table[1:])), (
        "each number must be greater than the one above it"
    )
    assert len(set().union(*table)) == n * n, "the numbers must all differ"


def rising_columns(rng: Random, n: int, low: int, high: int) -> list[object]:
    """Each column has its own remainder modulo n, which keeps all numbers different."""
    steps = range(n, (high - low) // n, n)
    columns = []
    for offset in rng.sample(range(n), n):
        drops = accumulate(rng.choices(steps, k=n - 1), initial=offset + n * rng.randrange(2))
        columns.append([high - drop for drop in drops][::-1])
    return [n, *zip(*columns)]


def columns_that_interleave(rng: Random, text: str) -> list[object]:
    """The greatest numbers are spread unevenly over the last few rows."""
    n = int(text.split(maxsplit=1)[0])
    reach = GREATEST if n > 10 else rng.choice([3 * n * n, GREATEST])
    return rising_columns(rng, n, -reach, rng.choice([reach // 3, reach]))


def all_negative(rng: Random, text: str) -> list[object]:
    """Even the greatest numbers are below zero."""
    return rising_columns(rng, int(text.split(maxsplit=1)[0]), -GREATEST, -1)


def column_after_column(rng: Random, text: str) -> list[object]:
    """One column has all the greatest numbers, so the answer is in the first row."""
    n = int(text.split(maxsplit=1)[0])
    tops = rng.sample(range(-GREATEST, -GREATEST + n * n, n), n)
    return [n, *([top + row for top in tops] for row in range(n))]


def row_after_row(rng: Random, text: str) -> list[object]:
    """The numbers rise as they are read, so each one changes a heap of the greatest."""
    n = int(text.split(maxsplit=1)[0])
    starts = range(GREATEST + 1 - n * n, GREATEST + 1, n)
    return [n, *(list(range(start, start + n)) for start in starts)]


def solution(stdin: str) -> str:
    """Keep the N greatest numbers so far, row by row."""
    head, *lines = stdin.strip().splitlines()
    greatest: list[int] = []
    for line in lines:
        greatest = sorted([*greatest, *map(int, line.split())])[-int(head) :]
    return str(greatest[0])

"""테이블 해시 함수"""

from random import Random

from submitkit.catalogue import X

VALUES = range(1, 1_000_001)

Table = list[list[int]]
Arguments = tuple[Table, int, int, int]


def describe(x: X) -> None:
    data = x.grid((1, 2500), (1, 500), VALUES)
    x.int(1, len(data[0]))
    row_begin = x.int(1, len(data))
    x.int(row_begin, len(data))
    x.build(keys_in_any_order, many_ties, always=True)
    assert len({row[0] for row in data}) == len(data), (
        "the values in the first column must all differ"
    )


def keys_in_any_order(rng: Random, data: Table, col: int, begin: int, end: int) -> Arguments:
    keys = rng.sample(VALUES, len(data))
    return [[key, *row[1:]] for key, row in zip(keys, data)], col, begin, end


def many_ties(rng: Random, data: Table, col: int, begin: int, end: int) -> Arguments:
    for row in data:
        row[col - 1] = rng.randint(1, 3)
    return keys_in_any_order(rng, data, col, rng.randint(1, begin), end)


def solution(data: Table, col: int, row_begin: int, row_end: int) -> int:
    rows = sorted(data, key=lambda row: (row[col - 1], -row[0]))
    result = 0
    for i in range(row_begin, row_end + 1):
        result ^= sum(value % i for value in rows[i - 1])
    return result

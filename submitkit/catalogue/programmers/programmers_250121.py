"""[PCCE 기출문제] 10번 / 데이터 분석"""

from calendar import monthrange
from random import Random

from submitkit.catalogue import X

COLUMNS = ["code", "date", "maximum", "remain"]
HIGHEST = {"code": 100_000, "date": 29991231, "maximum": 10_000, "remain": 10_000}

Table = list[list[int]]
Arguments = tuple[Table, str, int, str]


def describe(x: X) -> None:
    data = []
    for _ in x.rows((1, 500)):
        code, date, maximum = x.int(1, 100_000), x.int(20000101, 29991231), x.int(1, 10_000)
        data.append([code, date, maximum, x.int(1, maximum)])
    ext = x.pick(COLUMNS)
    val_ext = x.int(20000101 if ext == "date" else 1, HIGHEST[ext])
    sort_by = x.pick(COLUMNS)
    x.build(any_limit, a_limit_that_a_row_has, always=True)
    assert all(is_date(row[1]) for row in data), "every date in data must be a real date"
    assert ext != "date" or is_date(val_ext), "val_ext must be a real date when ext is date"
    assert min(column(data, ext)) < val_ext, "at least one row must have its ext below val_ext"
    assert len(set(column(data, sort_by))) == len(data), (
        "the values in the sort_by column must all differ"
    )


def any_limit(rng: Random, data: Table, ext: str, val_ext: int, sort_by: str) -> Arguments:
    """The dates are made real, and of the rows that tie only one is kept."""
    data = [[code, real_date(date), maximum, remain] for code, date, maximum, remain in data]
    data = list(dict(zip(column(data, sort_by), data)).values())
    val_ext = rng.randint(min(column(data, ext)), HIGHEST[ext])
    return data, ext, real_date(val_ext) if ext == "date" else val_ext, sort_by


def a_limit_that_a_row_has(
    rng: Random, data: Table, ext: str, val_ext: int, sort_by: str
) -> Arguments:
    data, ext, val_ext, sort_by = any_limit(rng, data, ext, val_ext, sort_by)
    values = sorted(set(column(data, ext)))
    return data, ext, rng.choice(values[1:] or [val_ext]), sort_by


def real_date(number: int) -> int:
    """A month or a day that is out of range wraps round."""
    year, month = number // 10_000, (number // 100 % 100 - 1) % 12 + 1
    day = (number % 100 - 1) % monthrange(year, month)[1] + 1
    return year * 10_000 + month * 100 + day


def is_date(number: int) -> bool:
    return real_date(number) == number


def column(data: Table, name: str) -> list[int]:
    return [row[COLUMNS.index(name)] for row in data]


def solution(data: Table, ext: str, val_ext: int, sort_by: str) -> Table:
    chosen = [row for row in data if row[COLUMNS.index(ext)] < val_ext]
    return sorted(chosen, key=lambda row: row[COLUMNS.index(sort_by)])

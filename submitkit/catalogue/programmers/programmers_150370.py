"""개인정보 수집 유효기간"""

from random import Random
from string import ascii_uppercase

from submitkit.catalogue import X

UNNOTICED = "WA"
MONTH = 28
YEAR = 12 * MONTH
DAYS = 23 * YEAR  # They are counted from the first day of 2000.

Texts = list[str]
Arguments = tuple[str, Texts, Texts]


def describe(x: X) -> None:
    today = date(x)
    months = {}
    for _ in x.rows((1, 20)):
        with x.string():
            kind = x.pick(*ascii_uppercase)
            x.unique(kind)
            months[kind] = x.int(1, 100)
    privacies = []
    for _ in x.rows((1, 100)):
        with x.string():
            privacies.append((date(x), x.pick(*months)))
    x.build(any_earlier_dates, dates_near_their_expiry, always=True)
    assert all(day < today for day, _ in privacies), "every date in privacies must be before today"
    assert any(day + months[kind] * MONTH <= today for day, kind in privacies), (
        "at least one item of privacies must have expired"
    )


def date(x: X) -> int:
    with x.string("."):
        year, month, day = x.int(2000, 2022), x.int(1, 12, digits=2), x.int(1, MONTH, digits=2)
    return day_number(year, month, day)


def any_earlier_dates(rng: Random, today: str, terms: Texts, privacies: Texts) -> Arguments:
    now = DAYS - 1 - rng.randrange(DAYS - MONTH)
    return written(now), terms, [f"{written(rng.randrange(now))} {one[-1]}" for one in privacies]


def dates_near_their_expiry(rng: Random, today: str, terms: Texts, privacies: Texts) -> Arguments:
    months = months_of(terms)
    now = rng.randrange(max(months.values()) * MONTH, DAYS)
    dated = []
    for privacy in privacies:
        kind, spread = privacy[-1], rng.choice([1, MONTH, YEAR])
        day = now - months[kind] * MONTH + rng.randint(-spread, spread)
        dated.append(f"{written(min(now - 1, max(0, day)))} {kind}")
    return written(now), terms, dated


def day_number(year: int, month: int, day: int) -> int:
    return (year - 2000) * YEAR + (month - 1) * MONTH + day - 1


def written(day: int) -> str:
    return f"{2000 + day // YEAR}.{day % YEAR // MONTH + 1:02}.{day % MONTH + 1:02}"


def months_of(terms: Texts) -> dict[str, int]:
    return {kind: int(months) for kind, months in map(str.split, terms)}


def solution(today: str, terms: Texts, privacies: Texts) -> list[int]:
    """All months are equally long, so a date is just a count of days."""
    months = months_of(terms)
    expired = []
    for number, privacy in enumerate(privacies, 1):
        collected, kind = privacy.split()
        if parsed(collected) + months[kind] * MONTH <= parsed(today):
            expired.append(number)
    return expired


def parsed(text: str) -> int:
    return day_number(*map(int, text.split(".")))

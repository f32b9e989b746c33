"""카잉 달력"""

from math import gcd
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The number of cases is not stated. This many leave time for M or N steps in each.
    cases = x.size(1, 100)
    for _ in x.rows(cases):
        m = x.size(1, 40_000)
        n = x.size(1, 40_000)
        first = x.int(1, m)
        second = x.int(1, n)
    x.build(years_that_exist, the_last_years, periods_of_any_length)


def periods(rng: Random, text: str, least_share: float) -> list[tuple[int, int]]:
    """Shorten each case's periods at random, since equal ones make a short calendar."""
    numbers = list(map(int, text.split()[1:]))

    def shortened(period: int) -> int:
        return rng.randint(max(1, int(period * least_share)), period)

    return [(shortened(m), shortened(n)) for m, n in zip(numbers[::4], numbers[1::4])]


def case_of(m: int, n: int, year: int) -> tuple[int, int, int, int]:
    return m, n, (year - 1) % m + 1, (year - 1) % n + 1


def years_that_exist(rng: Random, text: str) -> list[object]:
    """No answer is -1."""
    cases = [case_of(m, n, rng.randint(1, m * n)) for m, n in periods(rng, text, 0.9)]
    return [len(cases), *cases]


def the_last_years(rng: Random, text: str) -> list[object]:
    """Each year is the calendar's last, or just before it."""
    cases = [case_of(m, n, m * n - rng.randint(0, 2)) for m, n in periods(rng, text, 0.99)]
    return [len(cases), *cases]


def periods_of_any_length(rng: Random, text: str) -> list[object]:
    """The periods differ widely, and those with a common factor often give -1."""
    cases = [(m, n, rng.randint(1, m), rng.randint(1, n)) for m, n in periods(rng, text, 0)]
    return [len(cases), *cases]


def year_of(m: int, n: int, first: int, second: int) -> int:
    common = gcd(m, n)
    if (second - first) % common:
        return -1
    rounds = (second - first) // common * pow(m // common, -1, n // common) % (n // common)
    return first + rounds * m


def solution(stdin: str) -> str:
    """The Chinese remainder theorem."""
    numbers = list(map(int, stdin.split()[1:]))
    return "\n".join(str(year_of(*numbers[at : at + 4])) for at in range(0, len(numbers), 4))

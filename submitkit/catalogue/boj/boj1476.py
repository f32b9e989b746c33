"""날짜 계산"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    earth = x.int(1, 15)
    sun = x.int(1, 28)
    moon = x.int(1, 19)
    x.build(an_early_year, the_end_of_a_cycle)


def date_of(year: int) -> list[int]:
    return [(year - 1) % period + 1 for period in (15, 28, 19)]


def an_early_year(rng: Random, text: str) -> list[object]:
    return [date_of(rng.randint(1, 30))]


def the_end_of_a_cycle(rng: Random, text: str) -> list[object]:
    """At least one number is at its highest, where a plain remainder is zero."""
    return [date_of(rng.choice([15, 28, 19]) * rng.randint(1, 532))]


def solution(stdin: str) -> str:
    """Try each year that has the right number for the sun."""
    date = [*map(int, stdin.split())]
    year = date[1]
    while date_of(year) != date:
        year += 28
    return str(year)

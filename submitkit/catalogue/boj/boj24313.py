"""알고리즘 수업 - 점근적 표기 1"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    slope = x.int(-100, 100)
    constant = x.int(-100, 100)
    x.line()
    factor = x.int(1, 100)
    x.line()
    first = x.int(1, 100)
    x.build(lines_that_meet_near_the_start, lines_that_cross_late)


def lines_that_meet_near_the_start(rng: Random, text: str) -> list[object]:
    """At the first n, the two sides are equal or differ by one."""
    _, _, factor, first = map(int, text.split())
    slope = min(100, factor + rng.randint(-(99 // first), 99 // first))
    return [(slope, (factor - slope) * first + rng.randint(-1, 1)), factor, first]


def lines_that_cross_late(rng: Random, text: str) -> list[object]:
    """The bound holds up to about 100, and only then fails."""
    _, _, factor, first = map(int, text.split())
    factor = min(factor, 99)
    return [(factor + 1, rng.randint(-100, -99)), factor, first]


def solution(stdin: str) -> str:
    """The bound must hold at the first n, and the function must grow no faster than it."""
    slope, constant, factor, first = map(int, stdin.split())
    return str(int(slope <= factor and slope * first + constant <= factor * first))

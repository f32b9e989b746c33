"""단속카메라"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True
EDGE = 30_000

Routes = list[list[int]]


def describe(x: X) -> None:
    for _ in x.rows((1, 10_000)):
        entry = x.int(-EDGE, EDGE)
        # The statement never speaks of a car that drives the other way.
        x.int(entry, EDGE)
    x.build(short_routes)


def short_routes(rng: Random, routes: Routes) -> Routes:
    """They need many cameras, and one often starts just where another ends."""
    stretch = 3 * len(routes)
    first = rng.randint(-EDGE, EDGE - stretch)
    entries = [first + rng.randint(0, stretch) for _ in routes]
    return [[entry, min(EDGE, entry + rng.randint(1, 6))] for entry in entries]


def solution(routes: Routes) -> int:
    """A camera stands at the earliest exit of any car that has not met one."""
    cameras: list[int] = []
    for entry, leaving in sorted(routes, key=lambda route: route[1]):
        if not cameras or cameras[-1] < entry:
            cameras.append(leaving)
    return len(cameras)

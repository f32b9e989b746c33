"""CCW"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    for _ in x.rows(3):
        across = x.int(-10_000, 10_000)
        up = x.int(-10_000, 10_000)
        x.unique(across, up)
    x.build(on_one_line, on_an_axis_parallel, barely_off_a_long_line)


def on_one_line(rng: Random, text: str) -> list[tuple[int, int]]:
    """The points lie in any order on a line, whose slope is seldom exact in floating point."""
    across, up = rng.randint(-5000, 5000), rng.randint(-5000, 5000)
    run, rise = rng.randint(1, 70), rng.randint(-70, 70)
    return [(across + step * run, up + step * rise) for step in rng.sample(range(-70, 71), 3)]


def on_an_axis_parallel(rng: Random, text: str) -> list[list[int]]:
    """Two points or all three share a coordinate, so a slope is zero or infinite."""
    axis, shared = rng.randrange(2), rng.randint(-10_000, 10_000)
    points = [list(map(int, line.split())) for line in text.splitlines()]
    for point in rng.sample(points, rng.randint(2, 3)):
        point[axis] = shared
    return points


def barely_off_a_long_line(rng: Random, text: str) -> list[tuple[int, int]]:
    """The two products are huge, and differ by one."""
    far, flip = rng.randint(9000, 10_000), rng.choice((1, -1))
    points = [(-far, -far), (far, far - 1), (far - 1, far - 2)]
    return [(flip * across, up) for across, up in rng.sample(points, 3)]


def solution(stdin: str) -> str:
    """The sign of the cross product."""
    x1, y1, x2, y2, x3, y3 = map(int, stdin.split())
    cross = (x2 - x1) * (y3 - y1) - (y2 - y1) * (x3 - x1)
    return str((cross > 0) - (cross < 0))

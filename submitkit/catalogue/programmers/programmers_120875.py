"""평행"""

from itertools import permutations
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # No two points share a coordinate, since no line may be parallel to an axis.
    for _ in x.rows(4):
        across = x.int(0, 100)
        up = x.int(0, 100)
        x.unique(across)
        x.unique(up)
    x.build(parallel_segments, points_on_one_line)


def parallel_segments(rng: Random, dots: list[list[int]]) -> list[list[int]]:
    """Two segments have the same slope, and their ends come in any order."""
    scales = rng.randint(1, 4), rng.randint(1, 4)
    axes = []
    for _ in range(2):
        step = rng.randint(1, 10)
        first, second = step * scales[0], step * scales[1]
        a = rng.randint(0, 100 - first)
        b = rng.choice([b for b in range(101 - second) if not {b, b + second} & {a, a + first}])
        ends = [a, a + first, b, b + second]
        axes.append(rng.choice([ends, [100 - end for end in ends]]))
    return rng.sample([list(dot) for dot in zip(*axes)], 4)


def points_on_one_line(rng: Random, dots: list[list[int]]) -> list[list[int]]:
    """The two lines coincide."""
    run, rise, height = rng.randint(1, 9), rng.randint(1, 9), rng.randint(0, 10)
    return [[run * i, height + rise * i] for i in rng.sample(range(11), 4)]


def solution(dots: list[list[int]]) -> int:
    """Compare the slopes by cross products, for each way to pair the points."""
    for a, b, c, d in permutations(dots):
        if (b[0] - a[0]) * (d[1] - c[1]) == (b[1] - a[1]) * (d[0] - c[0]):
            return 1
    return 0

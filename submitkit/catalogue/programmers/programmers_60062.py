"""외벽 점검"""

from bisect import bisect_right
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 6

Wall = tuple[int, list[int], list[int]]


def describe(x: X) -> None:
    n = x.int(1, 200)
    x.ints((1, min(15, n)), 0, n - 1, distinct=True, order="rising")
    x.ints((1, 8), 1, 100)
    x.build(short_walks, a_stretch_for_each_friend)


def short_walks(rng: Random, n: int, weak: list[int], dist: list[int]) -> Wall:
    longest = max(1, n // (len(weak) + len(dist)))
    return n, weak, [rng.randint(1, longest) for _ in dist]


def a_stretch_for_each_friend(rng: Random, n: int, weak: list[int], dist: list[int]) -> Wall:
    """Weak points lie at both ends of each friend's walk."""
    dist = [rng.randint(1, 12) for _ in dist]
    n, ends = 0, []
    for walk in rng.sample(dist, len(dist)):
        ends += [n, n + walk]
        n += walk + rng.randint(1, 13)
    north = rng.randrange(n)
    return n, sorted((end - north) % n for end in ends[:15]), dist


def solution(n: int, weak: list[int], dist: list[int]) -> int:
    """Cut the circle before each weak point in turn, and cover the line that is left."""
    lines = [weak[cut:] + [point + n for point in weak[:cut]] for cut in range(len(weak))]
    return min((size for line in lines for size in team_sizes(line, dist)), default=-1)


def team_sizes(points: list[int], dist: list[int]) -> list[int]:
    """These are the sizes of the teams that can cover the line. A team is a set of bits."""
    covered = [0] * (1 << len(dist))  # Each team covers so many points in its best order.
    sizes = []
    for team, count in enumerate(covered):
        if count == len(points):
            sizes.append(team.bit_count())
            continue
        for friend, walk in enumerate(dist):
            if not team & (1 << friend):
                larger = team | (1 << friend)
                reached = bisect_right(points, points[count] + walk)
                covered[larger] = max(covered[larger], reached)
    return sizes

"""다각형의 면적"""

from random import Random

from submitkit.catalogue import X

LIMIT = 100_000
Point = tuple[int, int]


def describe(x: X) -> None:
    n = x.size(3, 10_000)
    points = []
    for _ in x.rows(n):
        across = x.int(-LIMIT, LIMIT)
        up = x.int(-LIMIT, LIMIT)
        x.unique(across, up)
        points.append((across, up))
    # The outline must not cross itself. The builders see to that, as it is slow to check.
    x.build(untangled, nearly_the_whole_plane, tiny_and_far_away, a_spiral, always=True)
    assert signed_double_area(points) != 0, "the points must form a polygon whose area is not 0"


def signed_double_area(points: list[Point]) -> int:
    return sum(a * d - b * c for (a, b), (c, d) in zip(points, points[1:] + points[:1]))


def listed(rng: Random, outline: list[Point]) -> list[object]:
    """Start at any corner, and go round either way."""
    start = rng.randrange(len(outline))
    return [len(outline), *(outline[start:] + outline[:start])[:: rng.choice([1, -1])]]


def outline_through(points: list[Point]) -> list[Point]:
    """Go from the first point to the last on one side of the line between them, and back on the
    other side."""
    first, *inner, last = sorted(points)
    side = {point: signed_double_area([first, last, point]) for point in inner}
    if not any(side.values()):
        # All the points lie on one line, so one has to leave it.
        a, b = inner[0]
        near = [(a - 1 if a > 0 else a + 1, b), (a, b - 1 if b > 0 else b + 1)]
        moved = next(point for point in near if signed_double_area([first, last, point]))
        return outline_through([first, moved, *inner[1:], last])
    sign = 1 if max(side.values()) > 0 else -1
    there = [point for point in inner if sign * side[point] > 0]
    back = [point for point in reversed(inner) if sign * side[point] <= 0]
    return [first, *there, last, *back]


def untangled(rng: Random, text: str) -> list[object]:
    _, *numbers = map(int, text.split())
    return listed(rng, outline_through(list(zip(numbers[::2], numbers[1::2]))))


def nearly_the_whole_plane(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    corners = [(-LIMIT, -LIMIT), (LIMIT, LIMIT), (LIMIT, 1 - LIMIT), (1 - LIMIT, LIMIT)]
    columns = rng.sample(range(2 - LIMIT, LIMIT), max(0, n - 4))
    rim = [(a, rng.choice([-1, 1]) * (LIMIT - rng.randrange(10))) for a in columns]
    return listed(rng, outline_through(corners[:n] + rim))


def tiny_and_far_away(rng: Random, text: str) -> list[object]:
    """Large products cancel out, and many corners lie in line."""
    n = int(text.split()[0])
    width = int(n**0.5) + 2
    cells = [divmod(cell, width) for cell in rng.sample(range(width * width), n)]
    return listed(rng, outline_through([(LIMIT - a, LIMIT - b) for a, b in cells]))


def a_spiral(rng: Random, text: str) -> list[object]:
    """A band winds outwards, so a running sum grows far past the area before it falls again."""
    arm = max(2, int(text.split()[0]) // 2)
    gap = LIMIT // (arm + 4)
    turns = [(1, 0), (0, 1), (-1, 0), (0, -1)]

    def edge(offset: int) -> list[Point]:
        radii = [gap * (i + 1) + offset for i in range(arm)]
        return [(turns[i % 4][0] * r, turns[i % 4][1] * r) for i, r in enumerate(radii)]

    return listed(rng, edge(0) + edge(rng.randint(1, 3 * gap))[::-1])


def solution(stdin: str) -> str:
    """The shoelace formula."""
    _, *numbers = map(int, stdin.split())
    doubled = abs(signed_double_area(list(zip(numbers[::2], numbers[1::2]))))
    return f"{doubled / 2:.1f}"

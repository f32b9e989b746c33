"""공 이동 시뮬레이션"""

from random import Random

from submitkit.catalogue import X

Queries = list[list[int]]
Game = tuple[int, int, int, int, Queries]


def describe(x: X) -> None:
    n = x.size(1, 10**9)
    m = x.size(1, 10**9)
    x.int(0, n - 1)
    x.int(0, m - 1)
    for _ in x.rows((1, 200_000)):
        command = x.int(0, 3)
        distance = x.int(1, 10**9)
    x.build(where_some_ball_ends, short_moves)


def where_some_ball_ends(rng: Random, n: int, m: int, x: int, y: int, queries: Queries) -> Game:
    for command, distance in queries:
        step = distance if command % 2 else -distance
        if command < 2:
            y = min(max(y + step, 0), m - 1)
        else:
            x = min(max(x + step, 0), n - 1)
    return n, m, x, y, queries


def short_moves(rng: Random, n: int, m: int, x: int, y: int, queries: Queries) -> Game:
    """Some of the balls reach a wall and some do not."""
    longest = 2 + int(min(n, m) / len(queries) ** 0.5 / 2)
    queries = [[command, rng.randint(1, longest)] for command, _ in queries]
    return where_some_ball_ends(rng, n, m, rng.choice([0, x]), rng.choice([y, m - 1]), queries)


def starts(length: int, end: int, steps: list[int]) -> int:
    """Undo the steps along one axis. The places that lead to the end always form a range."""
    low = high = end
    for step in reversed(steps):
        low = 0 if low == 0 else max(0, low - step)
        high = length - 1 if high == length - 1 else min(length - 1, high - step)
        if low > high:
            return 0
    return high - low + 1


def solution(n: int, m: int, x: int, y: int, queries: Queries) -> int:
    """Rows and columns do not affect each other."""
    across: list[int] = []
    down: list[int] = []
    for command, distance in queries:
        (across if command < 2 else down).append(distance if command % 2 else -distance)
    return starts(n, x, down) * starts(m, y, across)

"""선인장 숨기기"""

from collections import deque
from itertools import product
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
MOST_CELLS = 500_000

Drops = list[list[int]]
Desert = tuple[int, int, int, int, Drops]


def describe(x: X) -> None:
    m = x.size(1, MOST_CELLS)
    n = x.size(1, MOST_CELLS // m)
    x.size(1, m)
    x.size(1, n)
    drops = x.grid((1, m * n), 2, range(max(m, n)))
    x.build(scattered_rain, a_small_area_in_heavy_rain, rain_row_by_row, always=True)
    assert all(row < m and column < n for row, column in drops), "drops must lie inside the desert"
    assert len(set(map(tuple, drops))) == len(drops), "no cell may come twice in drops"


def scattered_rain(rng: Random, m: int, n: int, h: int, w: int, drops: Drops) -> Desert:
    """An area that fills the desert has only one place, so it is drawn anew."""
    if (h, w) == (m, n):
        h, w = rng.randint(1, m), rng.randint(1, n)
    return m, n, h, w, [[cell // n, cell % n] for cell in rng.sample(range(m * n), len(drops))]


def a_small_area_in_heavy_rain(rng: Random, m: int, n: int, h: int, w: int, drops: Drops) -> Desert:
    cells = rng.sample(range(m * n), rng.randint((m * n + 1) // 2, m * n))
    h, w = rng.randint(1, min(m, 3)), rng.randint(1, min(n, 3))
    return m, n, h, w, [[cell // n, cell % n] for cell in cells]


def rain_row_by_row(rng: Random, m: int, n: int, h: int, w: int, drops: Drops) -> Desert:
    return m, n, (m + 1) // 2, (n + 1) // 2, [[r, c] for r in range(m) for c in range(n)]


def solution(m: int, n: int, h: int, w: int, drops: Drops) -> list[int]:
    """Find when each area first gets wet by a sliding minimum along rows, then along columns."""
    times = [len(drops)] * (m * n)
    for time, (r, c) in enumerate(drops):
        times[r * n + c] = time
    # The grid is one flat list. Windows that run over the end of a line are never looked at.
    by_rows = window_minima(times, w)
    by_columns = window_minima([time for c in range(n - w + 1) for time in by_rows[c::n]], h)
    corners = product(range(m - h + 1), range(n - w + 1))
    return list(max(corners, key=lambda corner: by_columns[corner[1] * m + corner[0]]))


def window_minima(values: list[int], width: int) -> list[int]:
    rising: deque[int] = deque()
    minima = []
    for index, value in enumerate(values):
        while rising and values[rising[-1]] >= value:
            rising.pop()
        rising.append(index)
        if rising[0] == index - width:
            rising.popleft()
        minima.append(values[rising[0]])
    return minima[width - 1 :]

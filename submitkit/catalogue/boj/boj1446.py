"""지름길"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    n = x.size(1, 12)
    road = x.size(1, 10_000)
    for _ in x.rows(n):
        start = x.int(0, 9999)
        end = x.int(start + 1, 10_000)
        length = x.int(0, 10_000)
    x.build(shortcuts_that_meet, short_shortcuts)


def shortcuts_that_meet(rng: Random, text: str) -> list[object]:
    """Shortcuts share a few places. Some are detours, and some end just past the school."""
    n, road = map(int, text.split()[:2])
    places = sorted({0, road, min(road + 1, 10_000), *rng.choices(range(road), k=n // 2)})
    shortcuts = []
    for _ in range(n):
        start, end = sorted(rng.sample(places, 2))
        shortcuts.append((start, end, rng.randint(0, min(10_000, (end - start) * 5 // 4 + 1))))
    return [(n, road), *shortcuts]


def short_shortcuts(rng: Random, text: str) -> list[object]:
    """All help, and the best route takes several."""
    n, road = map(int, text.split()[:2])
    shortcuts = []
    for _ in range(n):
        start = rng.randrange(road)
        end = min(road, start + rng.randint(1, road // 4 + 1))
        shortcuts.append((start, end, rng.randrange(end - start)))
    return [(n, road), *shortcuts]


def solution(stdin: str) -> str:
    """Dynamic programming along the road."""
    _, road, *numbers = map(int, stdin.split())
    shortcuts = list(zip(numbers[::3], numbers[1::3], numbers[2::3]))
    best = [0]
    for place in range(1, road + 1):
        arrivals = [best[start] + length for start, end, length in shortcuts if end == place]
        best.append(min([best[-1] + 1, *arrivals]))
    return str(best[road])

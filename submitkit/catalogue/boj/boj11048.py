"""이동하기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1000)
    m = x.size(1, 1000)
    candies = x.grid(n, m, range(101))
    x.build(mostly_empty_rooms)


def mostly_empty_rooms(rng: Random, text: str) -> list[object]:
    """Many best sums are zero, which a memo may take for unknown."""
    n, m = map(int, text.split(maxsplit=2)[:2])
    rooms = [[0] * m for _ in range(n)]
    for _ in range(n + m):
        rooms[rng.randrange(n)][rng.randrange(m)] = rng.randint(1, 100)
    return [(n, m), *rooms]


def solution(stdin: str) -> str:
    """Dynamic programming, row by row. A diagonal step never gains anything."""
    n, m, *candies = map(int, stdin.split())
    best = [0] * (m + 1)
    for r in range(n):
        for c, count in enumerate(candies[r * m : (r + 1) * m], 1):
            best[c] = max(best[c], best[c - 1]) + count
    return str(best[m])

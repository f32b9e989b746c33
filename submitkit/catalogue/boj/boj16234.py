"""인구 이동"""

from random import Random

from submitkit.catalogue import X

ANSWER_MAX = 2000


def describe(x: X) -> None:
    n = x.size(1, 50)
    least = x.int(1, 100)
    most = x.int(least, 100)
    people = x.grid(n, n, range(101))
    x.build(borders_that_open_often, one_large_union, a_slow_wave)


def borders_that_open_often(rng: Random, text: str) -> list[object]:
    """Many differences are at a limit or between the two, so people move for days."""
    n = int(text.split(maxsplit=1)[0])
    least = rng.randint(1, 4)
    most = least + rng.randint(0, 8)
    rows = [[rng.randint(0, 3 * most) for _ in range(n)] for _ in range(n)]
    return [(n, least, most), *rows]


def one_large_union(rng: Random, text: str) -> list[object]:
    """Every border opens on the first day."""
    n = int(text.split(maxsplit=1)[0])
    rows = [[(r + c) % 2 * 51 + rng.randint(0, 49) for c in range(n)] for r in range(n)]
    return [(n, 1, 100), *rows]


def a_slow_wave(rng: Random, text: str) -> list[object]:
    """A drop of one moves along a winding way and back, a country a day, for up to 1,999 days."""
    n = int(text.split(maxsplit=1)[0])
    way = []
    for r in range(n):
        columns = range(n) if r % 4 < 2 else range(n - 1, -1, -1)
        way += [(r, c) for c in (columns[-1:] if r % 2 else columns)]
    level = rng.randint(2, 90)
    rows = [[100] * n for _ in range(n)]
    for r, c in way[:1000]:
        rows[r][c] = level
    r, c = way[min(1000, len(way) - 1)]
    rows[0][0], rows[r][c] = level - 1, level - 2
    return [(n, 1, 1), *rows]


def solution(stdin: str) -> str:
    """Flood fill each day, but only from the countries that were in a union the day before."""
    n, least, most, *numbers = map(int, stdin.split())
    people = {divmod(index, n): count for index, count in enumerate(numbers)}
    active, days = list(people), -1
    while active:
        seen: set[tuple[int, int]] = set()
        moved = {}
        for start in active:
            if start in seen:
                continue
            seen.add(start)
            union = [start]
            for r, c in union:
                for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    is_new = near in people and near not in seen
                    if is_new and least <= abs(people[near] - people[r, c]) <= most:
                        seen.add(near)
                        union.append(near)
            if len(union) > 1:
                share = sum(people[country] for country in union) // len(union)
                moved.update(dict.fromkeys(union, share))
        people.update(moved)
        active = list(moved)
        days += 1
    return str(days)

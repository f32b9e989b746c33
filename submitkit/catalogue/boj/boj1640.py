"""동전 뒤집기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 999, where=is_odd)
    m = x.size(1, 999, where=is_odd)
    coins = x.grid(n, m, "01")
    x.build(nearly_all_zeros, nearly_all_ones)


def is_odd(number: int) -> bool:
    return number % 2 == 1


def sprinkled(rng: Random, text: str, usual: str, rare: str) -> list[object]:
    n, m = map(int, text.split(maxsplit=2)[:2])
    rows = [[usual] * m for _ in range(n)]
    for _ in range(rng.randint(1, max(n, m))):
        rng.choice(rows)[rng.randrange(m)] = rare
    return [(n, m), *map("".join, rows)]


def nearly_all_zeros(rng: Random, text: str) -> list[object]:
    """Most lines are even, where chance would make half of them odd."""
    return sprinkled(rng, text, "0", "1")


def nearly_all_ones(rng: Random, text: str) -> list[object]:
    """Most lines are odd."""
    return sprinkled(rng, text, "1", "0")


def solution(stdin: str) -> str:
    """Flip either the odd rows or the even ones, and then each column that is odd."""
    rows = stdin.split()[2:]
    n, m = len(rows), len(rows[0])
    odd_rows = sum(row.count("1") % 2 for row in rows)
    odd_columns = sum(column.count("1") % 2 for column in zip(*rows))
    # A flip toggles its own line and all that cross it. With odd sides both plans always work.
    plans = [
        flipped + (m - odd_columns if flipped % 2 else odd_columns)
        for flipped in (odd_rows, n - odd_rows)
    ]
    return str(min(plans))

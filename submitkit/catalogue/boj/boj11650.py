"""좌표 정렬하기"""

from random import Random

from submitkit.catalogue import X

LIMIT = 100_000


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    for _ in x.rows(n):
        across = x.int(-LIMIT, LIMIT)
        up = x.int(-LIMIT, LIMIT)
        x.unique(across, up)
    x.build(few_columns, one_falling_column, neighbouring_columns_with_far_ends)


def few_columns(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    columns = rng.sample(range(-LIMIT, LIMIT + 1), 3)
    return [n, *((rng.choice(columns), up) for up in rng.sample(range(-LIMIT, LIMIT + 1), n))]


def one_falling_column(rng: Random, text: str) -> list[object]:
    n, across = map(int, text.split()[:2])
    return [n, *((across, n // 2 - i) for i in range(n))]


def neighbouring_columns_with_far_ends(rng: Random, text: str) -> list[object]:
    """A key that packs both coordinates into one number needs room for the whole range."""
    n = int(text.split()[0])
    points = [(i // 2 - n // 4, LIMIT if i % 2 else -LIMIT) for i in range(n)]
    rng.shuffle(points)
    return [n, *points]


def solution(stdin: str) -> str:
    """Sort the pairs."""
    _, *numbers = map(int, stdin.split())
    return "\n".join(f"{a} {b}" for a, b in sorted(zip(numbers[::2], numbers[1::2])))

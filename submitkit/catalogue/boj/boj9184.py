"""신나는 함수 실행"""

from functools import cache
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # The statement does not bound the number of lines.
    for _ in x.rows((1, 1000), until="-1 -1 -1"):
        a = x.int(-50, 50)
        b = x.int(-50, 50)
        c = x.int(-50, 50)
    x.build(within_the_table, at_the_edges)


def within_the_table(rng: Random, text: str) -> list[object]:
    """All three values are from 1 to 20, where the function really recurses."""
    triples = [[rng.randint(1, 20) for _ in range(3)] for _ in text.splitlines()[1:]]
    return [*triples, "-1 -1 -1"]


def at_the_edges(rng: Random, text: str) -> list[object]:
    """The values lie where the rule changes, and some lines look much like the last."""
    edges = (-1, -1, 0, 1, 2, 19, 20, 21)
    triples = [rng.choices(edges, k=3) for _ in text.splitlines()[1:]]
    return [*([-1, -2, 0] if one == [-1, -1, -1] else one for one in triples), "-1 -1 -1"]


def solution(stdin: str) -> str:
    """Memoise the recursion, which is at most 60 calls deep."""
    numbers = list(map(int, stdin.split()))[:-3]
    triples = zip(numbers[::3], numbers[1::3], numbers[2::3])
    return "\n".join(f"w({a}, {b}, {c}) = {w(a, b, c)}" for a, b, c in triples)


@cache
def w(a: int, b: int, c: int) -> int:
    if min(a, b, c) <= 0:
        return 1
    if max(a, b, c) > 20:
        return w(20, 20, 20)
    if a < b < c:
        return w(a, b, c - 1) + w(a, b - 1, c - 1) - w(a, b - 1, c)
    return w(a - 1, b, c) + w(a - 1, b - 1, c) + w(a - 1, b, c - 1) - w(a - 1, b - 1, c - 1)

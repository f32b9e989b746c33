"""숫자 카드"""

from random import Random

from submitkit.catalogue import X

HIGHEST = 10_000_000


def describe(x: X) -> None:
    n = x.size(1, 500_000)
    x.line()
    cards = x.ints(n, -HIGHEST, HIGHEST, distinct=True)
    x.line()
    m = x.size(1, 500_000)
    x.line()
    queries = x.ints(m, -HIGHEST, HIGHEST)
    x.build(hits_and_near_misses, a_narrow_range)


def hits_and_near_misses(rng: Random, text: str) -> list[object]:
    """Each query is a card, a neighbour of one, or one with the other sign."""
    n, line, m, _ = text.splitlines()
    queries = []
    for card in rng.choices([*map(int, line.split())], k=int(m)):
        query = rng.choice([card, card, card, card - 1, card + 1, -card])
        queries.append(max(-HIGHEST, min(HIGHEST, query)))
    return [n, line, m, queries]


def a_narrow_range(rng: Random, text: str) -> list[object]:
    """The cards lie around zero, and some queries lie beyond either end of them."""
    n, m = map(int, text.splitlines()[::2])
    return [n, rng.sample(range(-n, n + 1), n), m, rng.choices(range(-n - 1, n + 2), k=m)]


def solution(stdin: str) -> str:
    """Look each query up in a set."""
    n, *rest = map(int, stdin.split())
    cards = set(rest[:n])
    return " ".join("1" if query in cards else "0" for query in rest[n + 1 :])

"""수 찾기"""

from random import Random

from submitkit.catalogue import X

LOWEST, HIGHEST = -(2**31), 2**31 - 1


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    x.line()
    numbers = x.ints(n, LOWEST, HIGHEST)
    x.line()
    m = x.size(1, 100_000)
    x.line()
    queries = x.ints(m, LOWEST, HIGHEST)
    x.build(hits_and_near_misses, a_narrow_range)


def hits_and_near_misses(rng: Random, text: str) -> list[object]:
    """Each query is a number of the list, a neighbour of one, or one with the other sign."""
    n, line, m, _ = text.splitlines()
    queries = []
    for number in rng.choices([*map(int, line.split())], k=int(m)):
        query = rng.choice([number, number, number, number - 1, number + 1, -number])
        queries.append(max(LOWEST, min(HIGHEST, query)))
    return [n, line, m, queries]


def a_narrow_range(rng: Random, text: str) -> list[object]:
    """Numbers and queries repeat, and some queries lie beyond either end of the list."""
    n, m = map(int, text.splitlines()[::2])
    reach = n // 4 + 1
    numbers = rng.choices(range(-reach, reach + 1), k=n)
    return [n, numbers, m, rng.choices(range(-reach - 1, reach + 2), k=m)]


def solution(stdin: str) -> str:
    """Look each query up in a set."""
    n, *rest = map(int, stdin.split())
    numbers = set(rest[:n])
    return "\n".join("1" if query in numbers else "0" for query in rest[n + 1 :])

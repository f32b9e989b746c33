"""경로 찾기"""

from itertools import combinations, pairwise
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100)
    matrix = x.grid(n, n, [0, 1], diagonal=0)
    x.build(few_edges, a_shuffled_path, a_shuffled_cycle, dense_with_no_cycle)


def shuffled_vertices(rng: Random, text: str) -> list[int]:
    n = int(text.split(maxsplit=1)[0])
    return rng.sample(range(n), n)


def as_matrix(n: int, edges: set[tuple[int, int]]) -> list[object]:
    return [n, *([int(a != b and (a, b) in edges) for b in range(n)] for a in range(n))]


def few_edges(rng: Random, text: str) -> list[object]:
    """Some pairs have a path and some have none."""
    n = int(text.split(maxsplit=1)[0])
    return as_matrix(n, {(rng.randrange(n), rng.randrange(n)) for _ in range(3 * n // 2)})


def a_shuffled_path(rng: Random, text: str) -> list[object]:
    """A long path defeats loops that are nested in the wrong order."""
    order = shuffled_vertices(rng, text)
    return as_matrix(len(order), set(pairwise(order)))


def a_shuffled_cycle(rng: Random, text: str) -> list[object]:
    """A vertex reaches itself only through all the others."""
    order = shuffled_vertices(rng, text)
    return as_matrix(len(order), set(pairwise(order + order[:1])))


def dense_with_no_cycle(rng: Random, text: str) -> list[object]:
    """There are very many paths, but none leads back."""
    order = shuffled_vertices(rng, text)
    return as_matrix(len(order), set(combinations(order, 2)))


def solution(stdin: str) -> str:
    """Warshall's algorithm."""
    n, *cells = map(int, stdin.split())
    reached = [{b for b in range(n) if cells[a * n + b]} for a in range(n)]
    for middle in range(n):
        for ends in reached:
            if middle in ends:
                ends |= reached[middle]
    return "\n".join(" ".join(str(int(b in ends)) for b in range(n)) for ends in reached)

"""네트워크"""

from itertools import pairwise
from random import Random

from submitkit.catalogue import X

Matrix = list[list[int]]


def describe(x: X) -> None:
    n = x.size(1, 200)
    x.grid(n, n, [0, 1], diagonal=1, symmetric=True)
    x.build(few_links, a_chain_in_any_order)


def few_links(rng: Random, n: int, computers: Matrix) -> tuple[int, Matrix]:
    links = [(rng.randrange(n), rng.randrange(n)) for _ in range(rng.randint(0, n))]
    return n, matrix_of(n, links)


def a_chain_in_any_order(rng: Random, n: int, computers: Matrix) -> tuple[int, Matrix]:
    """Some computers may stay out of it."""
    chain = rng.sample(range(n), rng.randint(n // 2, n))
    return n, matrix_of(n, list(pairwise(chain)))


def matrix_of(n: int, links: list[tuple[int, int]]) -> Matrix:
    computers = [[int(a == b) for b in range(n)] for a in range(n)]
    for a, b in links:
        computers[a][b] = computers[b][a] = 1
    return computers


def solution(n: int, computers: Matrix) -> int:
    """Each search from a computer that has not been seen covers one network."""
    unseen = set(range(n))
    networks = 0
    while unseen:
        networks += 1
        stack = [unseen.pop()]
        while stack:
            links = computers[stack.pop()]
            reached = {other for other in unseen if links[other]}
            unseen -= reached
            stack.extend(reached)
    return networks

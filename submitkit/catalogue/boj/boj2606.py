"""바이러스"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    computers = x.size(1, 100)
    x.line()
    # The statement does not speak of loops or of repeated pairs, so there are none.
    pairs = x.size(0, computers * (computers - 1) // 2)
    x.edges(computers, pairs, simple=True)
    x.build(a_sparse_network, two_separate_networks)


def a_sparse_network(rng: Random, text: str) -> list[object]:
    """There are about as many links as computers, so the ways are long and some are cut off."""
    computers, count = map(int, text.split()[:2])
    pairs = [(a, b) for a in range(1, computers + 1) for b in range(1, a)]
    links = [rng.sample(pair, 2) for pair in rng.sample(pairs, min(count, computers))]
    return [computers, len(links), *links]


def two_separate_networks(rng: Random, text: str) -> list[object]:
    """The computers fall into two groups, and no link joins the groups."""
    computers, _, *ends = map(int, text.split())
    group = [rng.randrange(2) for _ in range(computers + 1)]
    links = [(a, b) for a, b in zip(ends[::2], ends[1::2]) if group[a] == group[b]]
    return [computers, len(links), *links]


def solution(stdin: str) -> str:
    """A search from the first computer."""
    computers, _, *ends = map(int, stdin.split())
    linked: list[list[int]] = [[] for _ in range(computers + 1)]
    for a, b in zip(ends[::2], ends[1::2]):
        linked[a].append(b)
        linked[b].append(a)
    infected, stack = {1}, [1]
    while stack:
        for other in linked[stack.pop()]:
            if other not in infected:
                infected.add(other)
                stack.append(other)
    return str(len(infected) - 1)

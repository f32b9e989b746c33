"""효율적인 해킹"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    computers = x.size(1, 10_000)
    trusts = x.size(1, 100_000)
    # There may be a lone computer and must be an edge, so loops are allowed.
    x.edges(computers, trusts, directed=True)
    x.build(routes_that_meet_again, small_cycles_in_a_row, as_many_edges_as_computers)


def near_in_a_hidden_order(rng: Random, text: str, steps: list[int]) -> list[object]:
    computers, count = map(int, text.split(maxsplit=2)[:2])
    order = rng.sample(range(1, computers + 1), computers)
    edges = []
    for at in rng.choices(range(computers), k=count):
        targets = [at + step for step in steps if 0 <= at + step < computers] or [at]
        edges.append((order[at], order[rng.choice(targets)]))
    return [(computers, count), *edges]


def routes_that_meet_again(rng: Random, text: str) -> list[object]:
    """Adding up the counts of the neighbours would count a computer many times."""
    return near_in_a_hidden_order(rng, text, [1, 2, 3])


def small_cycles_in_a_row(rng: Random, text: str) -> list[object]:
    return near_in_a_hidden_order(rng, text, [-1, *[1, 2, 3] * 3])


def as_many_edges_as_computers(rng: Random, text: str) -> list[object]:
    computers, _, *ends = text.split()
    edges = list(zip(ends[::2], ends[1::2]))[: int(computers)]
    return [(computers, len(edges)), *edges]


def finishing_order(leaving: list[list[int]]) -> list[int]:
    order, seen = [], set()
    stack = [(vertex, False) for vertex in range(1, len(leaving))]
    while stack:
        vertex, is_finished = stack.pop()
        if is_finished:
            order.append(vertex)
        elif vertex not in seen:
            seen.add(vertex)
            stack.append((vertex, True))
            stack += [(other, False) for other in leaving[vertex]]
    return order


def solution(stdin: str) -> str:
    """Kosaraju's strongly connected components, with a bit set of what each one reaches."""
    computers, _, *ends = map(int, stdin.split())
    trusts: list[list[int]] = [[] for _ in range(computers + 1)]
    trusted_by: list[list[int]] = [[] for _ in range(computers + 1)]
    for a, b in zip(ends[::2], ends[1::2]):
        trusts[a].append(b)
        trusted_by[b].append(a)
    reach, seen = [0] * (computers + 1), set()
    for root in reversed(finishing_order(trusts)):
        if root in seen:
            continue
        seen.add(root)
        component, hacked = [root], 0
        for b in component:
            hacked |= 1 << b
            for a in trusted_by[b]:
                hacked |= reach[a]
                if a not in seen:
                    seen.add(a)
                    component.append(a)
        for b in component:
            reach[b] = hacked
    counts = [bin(hacked).count("1") for hacked in reach]
    most = max(counts)
    return " ".join(str(computer) for computer, count in enumerate(counts) if count == most)

"""문제집"""

from heapq import heappop, heappush
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    # There is a pair and no cycle, so there are at least two problems. A pair may come twice.
    problems = x.size(2, 32_000)
    pairs = x.size(1, 100_000)
    x.edges(problems, pairs, directed=True, acyclic=True)
    x.build(hard_ones_first, nearly_all_free)


def hard_ones_first(rng: Random, text: str) -> list[object]:
    """Each problem that becomes free is easier than the one just solved."""
    problems, count, *ends = map(int, text.split())
    pairs = [sorted(pair, reverse=True) for pair in zip(ends[::2], ends[1::2])]
    return [(problems, count), *pairs]


def nearly_all_free(rng: Random, text: str) -> list[object]:
    """Many problems are ready at once, so the easiest is dear to find by a scan or a sort."""
    problems, count, *ends = map(int, text.split())
    pairs = list(zip(ends[::2], ends[1::2]))[: problems // 4 + 1]
    return [(problems, len(pairs)), *pairs]


def solution(stdin: str) -> str:
    """A topological sort that keeps the free problems in a heap."""
    problems, _, *ends = map(int, stdin.split())
    later: list[list[int]] = [[] for _ in range(problems + 1)]
    waiting = [0] * (problems + 1)
    for a, b in zip(ends[::2], ends[1::2]):
        later[a].append(b)
        waiting[b] += 1
    free = [problem for problem in range(1, problems + 1) if not waiting[problem]]
    order = []
    while free:
        order.append(heappop(free))
        for b in later[order[-1]]:
            waiting[b] -= 1
            if not waiting[b]:
                heappush(free, b)
    return " ".join(map(str, order))

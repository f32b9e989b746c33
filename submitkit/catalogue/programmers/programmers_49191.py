"""순위"""

from itertools import combinations, pairwise
from random import Random

from submitkit.catalogue import X

Results = list[list[int]]


def describe(x: X) -> None:
    # There is at least one result, so there are at least two boxers.
    n = x.size(2, 100)
    # The statement leaves open whether a result may be listed twice, so here none is.
    x.edges(n, (1, min(4500, n * (n - 1) // 2)), directed=True, simple=True, acyclic=True)
    x.build(most_of_a_ranking)


def most_of_a_ranking(rng: Random, n: int, results: Results) -> tuple[int, Results]:
    """Most boxers have met the next best one."""
    ranking = rng.sample(range(1, n + 1), n)
    neighbours = rng.sample([*pairwise(ranking)], rng.randint(n // 2, n - 1))
    pairs = [*combinations(ranking, 2)]
    others = rng.sample(pairs, min(len(pairs), len(results)))
    matches = [*dict.fromkeys(neighbours + others)][:4500]
    return n, [list(match) for match in rng.sample(matches, len(matches))]


def solution(n: int, results: Results) -> int:
    """A boxer has a rank when each of the others is known to be better or worse."""
    worse: dict[int, set[int]] = {boxer: set() for boxer in range(1, n + 1)}
    for winner, loser in results:
        worse[winner].add(loser)
    for middle in worse:
        for beaten in worse.values():
            if middle in beaten:
                beaten |= worse[middle]
    better = {boxer: sum(boxer in beaten for beaten in worse.values()) for boxer in worse}
    return sum(better[boxer] + len(worse[boxer]) == n - 1 for boxer in worse)

"""힌트 스테이지"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 7

Table = list[list[int]]


def describe(x: X) -> None:
    n = x.size(2, 16, length_of=1)
    for _ in x.rows(n):
        x.ints(n, 1, 100_000, distinct=True, order="falling")
    width = x.size(2, 20, width_of=2)
    for stage in x.rows(n - 1):
        for place in x.items(width):
            if place == 0:
                x.int(0, 1_000_000)
            else:
                x.int(stage + 2, n)
    x.build(prices_near_the_savings, free_bundles)


def prices_near_the_savings(rng: Random, cost: Table, hint: Table) -> tuple[Table, Table]:
    ticket = max(row[0] - row[-1] for row in cost) // (len(cost) - 1)
    highest = ticket * min(len(cost), len(hint[0])) // rng.randint(1, 3)
    return cost, [[rng.randint(0, highest), *bundle[1:]] for bundle in hint]


def free_bundles(rng: Random, cost: Table, hint: Table) -> tuple[Table, Table]:
    return cost, [[0, *bundle[1:]] for bundle in hint]


def solution(cost: Table, hint: Table) -> int:
    """At each stage, try both buying its bundle and going without."""
    last = len(cost) - 1

    def cheapest(stage: int, tickets: list[int]) -> int:
        clearing = cost[stage][min(tickets.count(stage + 1), last)]
        if stage == last:
            return clearing
        price, *bundle = hint[stage]
        buying = price + cheapest(stage + 1, tickets + bundle)
        return clearing + min(buying, cheapest(stage + 1, tickets))

    return cheapest(0, [])

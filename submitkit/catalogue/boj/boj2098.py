"""외판원 순회"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 7
DEAREST = 1_000_000


def describe(x: X) -> None:
    n = x.size(2, 16)
    costs = x.grid(n, n, range(DEAREST + 1), diagonal=0)
    x.build(few_roads, one_road_into_the_first_city, cheap_roads_that_mislead)
    assert has_tour(costs), "a round trip through all the cities must be possible"


def has_tour(costs: list[list[int]]) -> bool:
    last = len(costs) - 1
    into = [sum(1 << a for a, row in enumerate(costs) if row[b]) for b in range(last + 1)]
    # For each set of other cities, a mask tells where a way from the last city through it can end.
    ends = [1 << last]
    for seen in range(1, 1 << last):
        cities = (b for b in range(last) if seen >> b & 1)
        ends.append(sum(1 << b for b in cities if ends[seen ^ (1 << b)] & into[b]))
    return bool(ends[-1] & into[last])


def with_a_tour(rng: Random, costs: list[list[int]]) -> list[object]:
    """Clear the diagonal, and add the roads that some tour lacks, at nearly the highest cost."""
    order = rng.sample(range(len(costs)), len(costs))
    for a, b in zip(order, order[1:] + order[:1]):
        costs[a][a] = 0
        costs[a][b] = costs[a][b] or rng.randint(DEAREST - 9, DEAREST)
    return [len(costs), *costs]


def few_roads(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    costs = [[rng.choice([0, 0, rng.randint(1, DEAREST)]) for _ in range(n)] for _ in range(n)]
    return with_a_tour(rng, costs)


def one_road_into_the_first_city(rng: Random, text: str) -> list[object]:
    """Half of the states lead to no tour, and a memo must remember those too."""
    n = int(text.split()[0])
    return with_a_tour(rng, [[0, *rng.choices(range(1, 100), k=n - 1)] for _ in range(n)])


def cheap_roads_that_mislead(rng: Random, text: str) -> list[object]:
    """Roads are cheap only within each of two groups, so pruning by the cost so far fails."""
    n = int(text.split()[0])
    costs = [[rng.randint(1, 9) + (a + b) % 2 * (DEAREST - 9) for b in range(n)] for a in range(n)]
    return with_a_tour(rng, costs)


def solution(stdin: str) -> str:
    """Dynamic programming over the set of cities seen and the one reached, from the last city."""
    n, *numbers = map(int, stdin.split())
    no_way, last = (n + 1) * DEAREST, n - 1
    into = [[cost or no_way for cost in numbers[b::n]] for b in range(n)]
    best = [[(last, 0)]]
    for seen in range(1, 1 << last):
        best.append(
            [
                (b, min([cost + into[b][a] for a, cost in best[seen ^ (1 << b)]]))
                for b in range(last)
                if seen >> b & 1
            ]
        )
    return str(min(cost + into[last][a] for a, cost in best[-1]))

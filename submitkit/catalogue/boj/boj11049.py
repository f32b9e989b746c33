"""행렬 곱셈 순서"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"
MOST_COST = 2**31 - 1


def describe(x: X) -> None:
    n = x.size(1, 500)
    sides: list[int] = []
    for _ in x.rows(n):
        height = x.int(sides[-1], sides[-1]) if sides else x.int(1, 500)
        width = x.int(1, 500)
        sides[-1:] = height, width
    x.build(scaled_to_fit, nearly_equal_sides, two_long_sides, always=True)
    # The estimate spares most inputs the exact count.
    assert cost_at_most(sides) <= MOST_COST or worst_cost(sides) <= MOST_COST, (
        "even the worst order must take at most 2^31 - 1 multiplications"
    )


def cost_at_most(sides: list[int]) -> int:
    """Each product uses up one inner side, which is multiplied by two others."""
    second, first = sorted(sides)[-2:]
    return first * second * sum(sides[1:-1])


def fitted(sides: list[int]) -> list[object]:
    while cost_at_most(sides) > MOST_COST:
        sides = [max(1, side * 99 // 100) for side in sides]
    return [len(sides) - 1, *zip(sides, sides[1:])]


def scaled_to_fit(rng: Random, text: str) -> list[object]:
    """The drawn sides shrink until the worst order fits in 32 bits."""
    _, first, *numbers = map(int, text.split())
    return fitted([first, *numbers[::2]])


def nearly_equal_sides(rng: Random, text: str) -> list[object]:
    """No order is cheap, so the answer is near its bound."""
    return fitted([rng.randint(480, 500) for _ in range(int(text.split()[0]) + 1)])


def two_long_sides(rng: Random, text: str) -> list[object]:
    """Two sides are as long as can be, among short ones that often tie."""
    sides = [rng.randint(1, 20) for _ in range(int(text.split()[0]) + 1)]
    for at in rng.sample(range(len(sides)), 2):
        sides[at] = 500
    return fitted(sides)


def worst_cost(sides: list[int]) -> int:
    """Dynamic programming over intervals. With min for max, this is the usual answer."""
    worst = [[0] * len(sides) for _ in sides]
    for last in range(2, len(sides)):
        for first in reversed(range(last - 1)):
            outer = sides[first] * sides[last]
            worst[first][last] = max(
                worst[first][split] + worst[split][last] + outer * sides[split]
                for split in range(first + 1, last)
            )
    return worst[0][-1]


def solution(stdin: str) -> str:
    """Yao's quadratic method, since the usual cubic one takes Python over three seconds."""
    _, height, *numbers = map(int, stdin.split())
    sides = [height, *numbers[::2]]
    # An order cuts a polygon, whose corners weigh as much as the sides, into triangles.
    lightest = sides.index(min(sides))
    ring = sides[lightest:] + sides[: lightest + 1]
    # An arc's inner corners are no lighter than its ends, and the lightest of them splits it.
    arcs = [(0, len(ring) - 1)]
    splits = []
    for first, last in arcs:
        if last - first > 1:
            split = min(range(first + 1, last), key=ring.__getitem__)
            splits.append((first, split, last))
            arcs += (first, split), (split, last)
    # These are the least costs of an arc alone, and with one lighter corner of each weight.
    alone = dict.fromkeys(arcs, 0)
    joined = {(a, b): [ring[a] * ring[b] * apex for apex in range(max(ring) + 1)] for a, b in arcs}
    for first, split, last in reversed(splits[1:]):
        arc, left, right = (first, last), (first, split), (split, last)
        if ring[first] <= ring[last]:
            alone[arc] = alone[left] + joined[right][ring[first]]
        else:
            alone[arc] = alone[right] + joined[left][ring[last]]
        options = zip(joined[arc], joined[left], joined[right])
        joined[arc] = [min(alone[arc] + triangle, a + b) for triangle, a, b in options]
    return str(alone[arcs[1]] + alone[arcs[2]])

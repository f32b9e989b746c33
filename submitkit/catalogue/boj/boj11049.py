"""행렬 곱셈 순서"""

from collections.abc import Callable
from random import Random

from submitkit.catalogue import X

MOST_COST = 2**31 - 1


def describe(x: X) -> None:
    n = x.size(1, 500)
    sides: list[int] = []
    for _ in x.rows(n):
        height = x.int(sides[-1], sides[-1]) if sides else x.int(1, 500)
        width = x.int(1, 500)
        sides[-1:] = height, width
    x.build(scaled_to_fit, nearly_equal_sides, two_long_sides, always=True)
    # Even the worst order must fit. The estimate spares most inputs the exact count.
    assert cost_at_most(sides) <= MOST_COST or cost(sides, max) <= MOST_COST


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


def cost(sides: list[int], choose: Callable[[list[int]], int]) -> int:
    """Return the cost of the order that `choose`, which is min or max, prefers."""
    starting_at: list[list[int]] = []  # For each side, the costs from it to each later side.
    for last in range(1, len(sides)):
        starting_at.append([0])
        ending_here = [0]  # The costs to the last side, from each earlier side in order.
        for first in reversed(range(last - 1)):
            outer = sides[first] * sides[last]
            splits = zip(starting_at[first], ending_here, sides[first + 1 : last])
            best = choose([left + right + outer * side for left, right, side in splits])
            starting_at[first].append(best)
            ending_here.insert(0, best)
    return starting_at[0][-1]


def solution(stdin: str) -> str:
    """Dynamic programming over intervals."""
    _, first, *numbers = map(int, stdin.split())
    return str(cost([first, *numbers[::2]], min))

"""RGB거리"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    houses = x.size(2, 1000)
    for _ in x.rows(houses):
        costs = x.ints(3, 1, 1000)
    x.build(close_costs)


def close_costs(rng: Random, text: str) -> list[object]:
    """All costs are near the highest, so colours tie and the sum is large."""
    houses = int(text.split()[0])
    return [houses, *([rng.randint(997, 1000) for _ in range(3)] for _ in range(houses))]


def solution(stdin: str) -> str:
    """Dynamic programming on the colour of the last house."""
    _, *costs = map(int, stdin.split())
    red = green = blue = 0
    for r, g, b in zip(costs[::3], costs[1::3], costs[2::3]):
        red, green, blue = r + min(green, blue), g + min(red, blue), b + min(red, green)
    return str(min(red, green, blue))

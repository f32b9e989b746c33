"""주식가격"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True
UNNOTICED = "TLE"


def describe(x: X) -> None:
    x.ints((2, 100_000), 1, 10_000)


def solution(prices: list[int]) -> list[int]:
    """A stack holds the moments whose price has not fallen yet."""
    durations = [len(prices) - 1 - moment for moment in range(len(prices))]
    waiting: list[int] = []
    for now, price in enumerate(prices):
        while waiting and prices[waiting[-1]] > price:
            moment = waiting.pop()
            durations[moment] = now - moment
        waiting.append(now)
    return durations

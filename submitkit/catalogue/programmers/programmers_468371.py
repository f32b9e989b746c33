"""노란불 신호등"""

from math import lcm
from random import Random

from submitkit.catalogue import X

Signals = list[list[int]]


def describe(x: X) -> None:
    for _ in x.rows((2, 5)):
        green = x.int(1, 18)
        yellow = x.int(1, 19 - green)
        x.int(1, 20 - green - yellow)
    x.build(long_yellow_lights, the_latest_blackout)


def long_yellow_lights(rng: Random, signals: Signals) -> Signals:
    built = []
    for period in map(sum, signals):
        green = rng.randint(1, (period - 1) // 2)
        red = rng.randint(1, (period - 1) // 2)
        built.append([green, period - green - red, red])
    return built


def the_latest_blackout(rng: Random, signals: Signals) -> Signals:
    """No other five periods take so long to come round together."""
    return [[period - 2, 1, 1] for period in rng.sample([13, 15, 16, 17, 19], len(signals))]


def solution(signals: Signals) -> int:
    """Add the lights one by one, and keep the seconds of their common period that are yellow."""
    period, seconds = 1, [0]
    for green, yellow, red in signals:
        own = green + yellow + red
        longer = lcm(period, own)
        repeated = (start + second for start in range(0, longer, period) for second in seconds)
        seconds = [second for second in repeated if green <= second % own < green + yellow]
        period = longer
    return seconds[0] + 1 if seconds else -1

"""에어컨"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20
COLDEST, HOTTEST = -10, 40

Ride = tuple[int, int, int, int, int, list[int]]


def describe(x: X) -> None:
    temperature = x.int(COLDEST, HOTTEST)
    t1 = x.int(COLDEST, HOTTEST - 1)
    t2 = x.int(t1 + 1, HOTTEST)
    x.int(1, 100)
    x.int(1, 100)
    onboard = x.ints((2, 1000), 0, 1)
    x.build(any_weather, a_narrow_range_and_cheap_holding, always=True)
    # It is uncomfortable outside, and there is time to change that before anyone boards.
    assert 1 in onboard and 0 < max(t1 - temperature, temperature - t2) <= onboard.index(1), (
        "temperature must be outside t1 to t2, and someone must board, not too soon"
    )


def any_weather(
    rng: Random, temperature: int, t1: int, t2: int, a: int, b: int, onboard: list[int]
) -> Ride:
    """Keep the width of the comfortable range if there is room, and move it within reach."""
    gap = rng.randint(1, min(len(onboard), HOTTEST - COLDEST) - 1)
    width = min(t2 - t1, HOTTEST - COLDEST - gap)
    low = rng.randint(COLDEST, HOTTEST - gap - width)
    high = low + gap + width
    temperature, t1, t2 = rng.choice([(low, low + gap, high), (high, low, high - gap)])
    onboard = [0] * gap + onboard[gap:]
    onboard[rng.randrange(gap, len(onboard))] = 1
    return temperature, t1, t2, a, b, onboard


def a_narrow_range_and_cheap_holding(
    rng: Random, temperature: int, t1: int, t2: int, a: int, b: int, onboard: list[int]
) -> Ride:
    return any_weather(rng, temperature, 0, rng.randint(1, 2), a, rng.randint(1, a), onboard)


def solution(temperature: int, t1: int, t2: int, a: int, b: int, onboard: list[int]) -> int:
    """Minute by minute, keep the least power that leads to each indoor temperature."""
    least = {temperature: 0}
    for has_passenger in onboard[1:]:
        low, high = (t1, t2) if has_passenger else (COLDEST, HOTTEST)
        before, least = least, {}
        for indoor, power in before.items():
            drifted = indoor + (indoor < temperature) - (indoor > temperature)
            for after, cost in (drifted, 0), (indoor, b), (indoor - 1, a), (indoor + 1, a):
                if low <= after <= high and (after not in least or power + cost < least[after]):
                    least[after] = power + cost
    return min(least.values())

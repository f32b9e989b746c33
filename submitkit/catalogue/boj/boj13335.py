"""트럭"""

from collections import deque
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    trucks = x.size(1, 1000)
    length = x.size(1, 100)
    limit = x.int(10, 1000)
    x.line()
    weights = x.ints(trucks, 1, 10)
    x.build(a_weak_bridge, one_truck_at_a_time)


def a_weak_bridge(rng: Random, text: str) -> list[object]:
    """The weight, and not the length, limits how many trucks are on the bridge."""
    trucks, length, _, *weights = map(int, text.split())
    return [(trucks, length, rng.randint(10, 10 + 2 * length)), weights]


def one_truck_at_a_time(rng: Random, text: str) -> list[object]:
    """No two trucks may share the bridge, so the crossing takes longest."""
    trucks, length = map(int, text.split()[:2])
    return [(trucks, length, rng.randint(10, 11)), [rng.randint(6, 10) for _ in range(trucks)]]


def solution(stdin: str) -> str:
    """Keep a queue of the trucks on the bridge, with the time at which each leaves."""
    _, length, limit, *weights = map(int, stdin.split())
    bridge = deque[tuple[int, int]]()
    now = load = 0
    for weight in weights:
        now += 1
        load += weight
        while load > limit:
            leaves, gone = bridge.popleft()
            now, load = max(now, leaves), load - gone
        bridge.append((now + length, weight))
    return str(now + length)

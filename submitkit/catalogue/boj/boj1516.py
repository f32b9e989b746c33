"""게임 개발"""

from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    buildings = x.size(1, 500)
    needs: dict[int, list[int]] = {}
    for index in x.rows(buildings):
        time = x.int(1, 100_000)
        needs[index + 1] = []
        # The statement does not say whether a list may name a building twice. None does.
        for _ in x.items((0, buildings - 1), until=-1):
            needed = x.int(1, buildings, distinct=True)
            needs[index + 1].append(needed)
    x.build(a_few_needs_each, a_chain, all_earlier_ones, a_chain_from_the_last, always=True)
    assert has_no_cycle(needs), "it must be possible to build every building"


def has_no_cycle(needs: dict[int, list[int]]) -> bool:
    try:
        TopologicalSorter(needs).prepare()
    except CycleError:
        return False
    return True


def in_order(text: str, order: list[int], choose: Callable[[list[int]], list[int]]) -> list[object]:
    """Keep the times, and choose each building's needs among those before it in the order."""
    needs = {building: choose(order[:at]) for at, building in enumerate(order)}
    times = [line.split(maxsplit=1)[0] for line in text.splitlines()[1:]]
    return [len(times), *([time, *needs[number], -1] for number, time in enumerate(times, 1))]


def any_order(rng: Random, text: str) -> list[int]:
    buildings = int(text.split(maxsplit=1)[0])
    return rng.sample(range(1, buildings + 1), buildings)


def a_few_needs_each(rng: Random, text: str) -> list[object]:
    def choose(earlier: list[int]) -> list[int]:
        return rng.sample(earlier, rng.randint(0, min(3, len(earlier))))

    return in_order(text, any_order(rng, text), choose)


def a_chain(rng: Random, text: str) -> list[object]:
    return in_order(text, any_order(rng, text), lambda earlier: earlier[-1:])


def all_earlier_ones(rng: Random, text: str) -> list[object]:
    """The number of routes doubles with each building."""
    return in_order(text, any_order(rng, text), lambda earlier: rng.sample(earlier, len(earlier)))


def a_chain_from_the_last(rng: Random, text: str) -> list[object]:
    """Each building takes the longest time, and needs the next one."""
    buildings = int(text.split(maxsplit=1)[0])
    return [buildings, *((100_000, i, -1) for i in range(2, buildings + 1)), (100_000, -1)]


def solution(stdin: str) -> str:
    """Dynamic programming in topological order."""
    rows = [list(map(int, line.split())) for line in stdin.strip().splitlines()[1:]]
    needs = {building: row[1:-1] for building, row in enumerate(rows, 1)}
    done: dict[int, int] = {}
    for building in TopologicalSorter(needs).static_order():
        start = max((done[needed] for needed in needs[building]), default=0)
        done[building] = start + rows[building - 1][0]
    return "\n".join(str(done[building]) for building in needs)

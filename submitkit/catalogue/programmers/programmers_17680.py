"""[1차] 캐시"""

from collections import deque
from random import Random
from string import ascii_letters

from submitkit.catalogue import X

MAX_SIZE = 20
HIT, MISS = 1, 5


def describe(x: X) -> None:
    x.size(0, 30)
    x.words((1, 100_000), (1, 20), ascii_letters)
    x.build(a_few_cities_in_either_case)


def a_few_cities_in_either_case(rng: Random, size: int, cities: list[str]) -> tuple[int, list[str]]:
    """There are a few more of them than the cache can hold."""
    size = min(size, len(cities) // 4)
    names = cities[: size + rng.randint(1, 3)]
    names += [name.swapcase() for name in names]
    return size, rng.choices(names, k=len(cities))


def solution(cacheSize: int, cities: list[str]) -> int:
    """The cache is in order of last use, and a full one drops its oldest city."""
    cache: deque[str] = deque(maxlen=cacheSize)
    time = 0
    for city in map(str.lower, cities):
        if city in cache:
            cache.remove(city)
            time += HIT
        else:
            time += MISS
        cache.append(city)
    return time

"""치킨 배달"""

from itertools import combinations
from random import Random

from submitkit.catalogue import X

MAX_SIZE = 7


def describe(x: X) -> None:
    n = x.size(2, 50)
    m = x.size(1, min(13, n * n - 1))
    city = x.grid(n, n, [0, 1, 2])
    x.build(scattered, the_most_choices, shops_far_from_the_houses, always=True)
    assert 1 <= sum(row.count(1) for row in city) <= 2 * n, "there must be 1 to 2N houses"
    assert m <= sum(row.count(2) for row in city) <= 13, "there must be M to 13 chicken shops"


def laid_out(n: int, m: int, houses: list[int], shops: list[int]) -> list[object]:
    kinds = dict.fromkeys(houses, 1) | dict.fromkeys(shops, 2)
    return [(n, m), *([kinds.get(r * n + c, 0) for c in range(n)] for r in range(n))]


def scattered(rng: Random, text: str) -> list[object]:
    n, m = map(int, text.split()[:2])
    shops = rng.randint(m, min(13, m + n, n * n - 1))
    houses = rng.randint(1, min(2 * n, n * n - shops))
    places = rng.sample(range(n * n), shops + houses)
    return laid_out(n, m, places[shops:], places[:shops])


def the_most_choices(rng: Random, text: str) -> list[object]:
    """There are as many houses as can be, and about half of the shops stay."""
    n = int(text.split()[0])
    shops = min(13, n + 2, n * n - 2 * n + 1)
    places = rng.sample(range(n * n), min(n * n, shops + 2 * n))
    return laid_out(n, (shops + 1) // 2, places[shops:], places[:shops])


def shops_far_from_the_houses(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    places = sorted(range(n * n), key=lambda place: sum(divmod(place, n)))
    shops = min(13, n)
    return laid_out(n, rng.randint(1, shops), places[shops:][-2 * n :], places[:shops])


def solution(stdin: str) -> str:
    """Try every choice of shops."""
    n, m, *cells = map(int, stdin.split())
    houses = [divmod(place, n) for place, cell in enumerate(cells) if cell == 1]
    shops = [divmod(place, n) for place, cell in enumerate(cells) if cell == 2]
    distances = [[abs(r - a) + abs(c - b) for a, b in houses] for r, c in shops]
    return str(min(sum(map(min, zip(*chosen))) for chosen in combinations(distances, m)))

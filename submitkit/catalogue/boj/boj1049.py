"""기타줄"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    strings = x.int(1, 100)
    brands = x.size(1, 50)
    for _ in x.rows(brands):
        pack_price = x.int(0, 1000)
        single_price = x.int(0, 1000)
    x.build(a_pack_costs_a_few_singles)


def a_pack_costs_a_few_singles(rng: Random, text: str) -> list[object]:
    """Packs, single strings and a mix of both may each be the cheapest."""
    strings, brands = map(int, text.split()[:2])
    single = rng.randint(1, 120)
    pack = rng.randint(single, 8 * single)
    prices = [
        (rng.randint(pack, pack + 40), rng.randint(single, single + 9)) for _ in range(brands)
    ]
    return [(strings, brands), *prices]


def solution(stdin: str) -> str:
    """Take the lowest price of each kind, and try every number of packs."""
    strings, _, *prices = map(int, stdin.split())
    pack, single = min(prices[::2]), min(prices[1::2])
    counts = range(strings // 6 + 2)
    return str(min(packs * pack + max(0, strings - 6 * packs) * single for packs in counts))

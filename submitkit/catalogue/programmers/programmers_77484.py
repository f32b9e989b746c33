"""로또의 최고 순위와 최저 순위"""

from random import Random

from submitkit.catalogue import X

Numbers = list[int]


def describe(x: X) -> None:
    lottos = x.ints(6, 0, 45)
    x.ints(6, 1, 45, distinct=True)
    x.build(hits_misses_and_blanks, always=True)
    assert all(lottos.count(number) == 1 for number in lottos if number), (
        "no number but 0 may come twice in lottos"
    )


def hits_misses_and_blanks(rng: Random, lottos: Numbers, wins: Numbers) -> tuple[Numbers, Numbers]:
    hits = rng.sample(wins, rng.randint(0, 6))
    losers = [number for number in range(1, 46) if number not in wins]
    misses = rng.sample(losers, rng.randint(0, 6 - len(hits)))
    lottos = hits + misses + [0] * (6 - len(hits) - len(misses))
    rng.shuffle(lottos)
    return lottos, wins


def solution(lottos: Numbers, win_nums: Numbers) -> list[int]:
    """At best every blank is a hit, and at worst none is."""
    hits = sum(number in win_nums for number in lottos)
    return [min(6, 7 - count) for count in (hits + lottos.count(0), hits)]

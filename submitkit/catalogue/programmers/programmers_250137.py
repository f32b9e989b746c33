"""[PCCP 기출문제] 1번 / 붕대 감기"""

from random import Random

from submitkit.catalogue import X

Attacks = list[list[int]]
Fight = tuple[list[int], int, Attacks]


def describe(x: X) -> None:
    for _ in x.items(1):
        x.int(1, 50)
        x.int(1, 100)
        x.int(1, 100)
    x.int(1, 1000)
    for _ in x.rows((1, 100)):
        x.int(1, 1000, distinct=True, order="rising")
        x.int(1, 100)
    x.build(a_close_fight)


def a_close_fight(rng: Random, bandage: list[int], health: int, attacks: Attacks) -> Fight:
    """Healing is slow and attacks come quickly, so every second counts."""
    bandage = [rng.randint(1, 5), rng.randint(1, 3), rng.randint(1, 5)]
    times = sorted(rng.sample(range(1, 5 * len(attacks) + 1), len(attacks)))
    attacks = [[time, rng.randint(1, 20)] for time in times]
    return bandage, rng.randint(1, 10 * len(attacks)), attacks


def solution(bandage: list[int], health: int, attacks: Attacks) -> int:
    """All the healing between two attacks can be added at once."""
    duration, per_second, bonus = bandage
    remaining, previous = health, 0
    for time, damage in attacks:
        quiet = time - previous - 1
        healing = quiet * per_second + quiet // duration * bonus
        remaining = min(health, remaining + healing) - damage
        if remaining <= 0:
            return -1
        previous = time
    return remaining

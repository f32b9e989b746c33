"""서버 증설 횟수"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.ints(24, 0, 1000)
    x.int(1, 1000)
    x.int(1, 24)
    x.build(small_servers)


def small_servers(rng: Random, players: list[int], m: int, k: int) -> tuple[list[int], int, int]:
    """The players often fill their servers exactly."""
    return [rng.randint(0, 20) for _ in players], rng.randint(1, 5), k


def solution(players: list[int], m: int, k: int) -> int:
    """Add a server only in the hour when it is lacking."""
    added: list[int] = []
    for hour, count in enumerate(players):
        running = sum(added[max(0, hour - k + 1) :])
        added.append(max(0, count // m - running))
    return sum(added)

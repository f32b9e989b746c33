"""Dance Dance Revolution"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    for _ in x.items((0, 100_000), until=0):
        arrow = x.int(1, 4)
    x.build(round_and_round)


def round_and_round(rng: Random, text: str) -> list[object]:
    """An arrow never comes again soon, so the effort is high."""
    count = len(text.split()) - 1
    return [[*(rng.sample(range(1, 5), 4) * count)[:count], 0]]


def effort(start: int, end: int) -> int:
    if start == end:
        return 1
    if start == 0:
        return 2
    return 4 if abs(start - end) == 2 else 3


def solution(stdin: str) -> str:
    """One foot is on the last arrow, so dynamic programming needs only the other's place."""
    last, best = 0, {0: 0}
    for arrow in map(int, stdin.split()[:-1]):
        following: dict[int, int] = {}
        for other, spent in best.items():
            for moving, staying in (last, other), (other, last):
                if staying != arrow:
                    total = spent + effort(moving, arrow)
                    following[staying] = min(total, following.get(staying, total))
        last, best = arrow, following
    return str(min(best.values()))

"""요격 시스템"""

from random import Random

from submitkit.catalogue import X

FARTHEST = 100_000_000


def describe(x: X) -> None:
    for _ in x.rows((1, 500_000)):
        start = x.int(0, FARTHEST - 1)
        x.int(start + 1, FARTHEST)
    x.build(short_targets_that_touch)


def short_targets_that_touch(rng: Random, targets: list[list[int]]) -> list[list[int]]:
    starts = [rng.randint(0, len(targets)) for _ in targets]
    return [[start, start + rng.randint(1, 5)] for start in starts]


def solution(targets: list[list[int]]) -> int:
    """Fire just short of the earliest end among the targets that are left."""
    shots = fired_before = 0
    for start, end in sorted(targets, key=lambda target: target[1]):
        if start >= fired_before:
            shots += 1
            fired_before = end
    return shots

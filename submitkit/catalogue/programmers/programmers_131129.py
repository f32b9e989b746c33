"""카운트 다운"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 400
SINGLES_AND_BULL = {*range(1, 21), 50}
DOUBLES_AND_TRIPLES = {*range(2, 41, 2), *range(3, 61, 3)}


def describe(x: X) -> None:
    x.size(1, 100_000)
    x.build(a_higher_target)


def a_higher_target(rng: Random, target: int) -> int:
    """A greedy method may hold up for low targets, and for the highest."""
    return rng.randint(target // 2 + 1, min(10 * target, 99_999))


def solution(target: int) -> list[int]:
    """For each score, keep the fewest darts, and then the fewest doubles and triples."""
    best = [(0, 0)]
    for score in range(1, target + 1):
        darts, multiples = min(best[score - hit] for hit in SINGLES_AND_BULL if hit <= score)
        options = [(darts + 1, multiples)]
        if before := [best[score - hit] for hit in DOUBLES_AND_TRIPLES if hit <= score]:
            darts, multiples = min(before)
            options.append((darts + 1, multiples + 1))
        best.append(min(options))
    darts, multiples = best[target]
    return [darts, darts - multiples]

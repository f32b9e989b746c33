"""등수 매기기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    for _ in x.rows((1, 10)):
        english = x.int(0, 100)
        mathematics = x.int(0, 100)
        x.unique(english, mathematics)
    x.build(close_scores)


def close_scores(rng: Random, score: list[list[int]]) -> list[list[int]]:
    """Many means are equal, or half a point apart."""
    low = rng.randint(0, 97)
    pairs = [[low + a, low + b] for a in range(4) for b in range(4)]
    return rng.sample(pairs, len(score))


def solution(score: list[list[int]]) -> list[int]:
    totals = [sum(pair) for pair in score]
    return [1 + sum(other > total for other in totals) for total in totals]

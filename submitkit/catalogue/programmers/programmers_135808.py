"""과일 장수"""

from submitkit.catalogue import X

MAX_SIZE = 20


def describe(x: X) -> None:
    k = x.int(3, 9)
    x.int(3, 10)
    x.ints((7, 1_000_000), 1, k)


def solution(k: int, m: int, score: list[int]) -> int:
    """Pack the best apples first. The last apple of each full box sets its price."""
    best_first = sorted(score, reverse=True)
    return m * sum(best_first[m - 1 :: m])

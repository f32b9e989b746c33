"""스티커 모으기(2)"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    x.ints((1, 100_000), 1, 100)


def solution(sticker: list[int]) -> int:
    """The first sticker or the last one stays, and the rest of the ring is a row."""
    if len(sticker) == 1:
        return sticker[0]
    return max(best_of_row(sticker[1:]), best_of_row(sticker[:-1]))


def best_of_row(row: list[int]) -> int:
    best = best_without_last = 0
    for number in row:
        best, best_without_last = max(best, best_without_last + number), best
    return best

"""쿠키 구입"""

from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    x.ints((1, 2000), 1, 500)
    x.build(small_baskets)


def small_baskets(rng: Random, cookie: list[int]) -> list[int]:
    return rng.choices(range(1, 10), k=len(cookie))


def solution(cookie: list[int]) -> int:
    """From each place where the shares could meet, the smaller one grows outwards."""
    best = 0
    for split in range(1, len(cookie)):
        left, right = split - 1, split
        first, second = cookie[left], cookie[right]
        while True:
            if first == second:
                best = max(best, first)
            if first <= second and left > 0:
                left -= 1
                first += cookie[left]
            elif second < first and right < len(cookie) - 1:
                right += 1
                second += cookie[right]
            else:
                break
    return best

"""구슬을 나누는 경우의 수"""

from math import comb

from submitkit.catalogue import X

MAX_SIZE = 30


def describe(x: X) -> None:
    balls = x.size(1, 30)
    share = x.int(1, balls)


def solution(balls: int, share: int) -> int:
    return comb(balls, share)

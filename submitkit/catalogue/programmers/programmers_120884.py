"""치킨 쿠폰"""

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    chicken = x.int(0, 1_000_000)


def solution(chicken: int) -> int:
    """Trade coupons in until fewer than ten are left."""
    coupons, free = chicken, 0
    while coupons >= 10:
        more, left = divmod(coupons, 10)
        free += more
        coupons = more + left
    return free

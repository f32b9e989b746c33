"""점프와 순간 이동"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True
MAX_SIZE = 1000


def describe(x: X) -> None:
    x.size(1, 10**9)


def solution(n: int) -> int:
    """Going backwards, halve the distance when it is even and pay for one step when it is odd."""
    battery = 0
    while n:
        battery += n % 2
        n //= 2
    return battery

"""124 나라의 숫자"""

from submitkit.catalogue import X

EFFICIENCY_TEST = True


def describe(x: X) -> None:
    x.int(1, 50_000_000)


def solution(n: int) -> str:
    """This is base three with digits that are worth 1 to 3 instead of 0 to 2."""
    digits = ""
    while n:
        n, last = divmod(n - 1, 3)
        digits = "124"[last] + digits
    return digits

"""주사위 게임 2"""

from math import prod

from submitkit.catalogue import X


def describe(x: X) -> None:
    a = x.int(1, 6)
    b = x.int(1, 6)
    c = x.int(1, 6)


def solution(a: int, b: int, c: int) -> int:
    """Each repeated face brings in the sum of the next power."""
    repeats = 3 - len({a, b, c})
    return prod(a**power + b**power + c**power for power in range(1, repeats + 2))

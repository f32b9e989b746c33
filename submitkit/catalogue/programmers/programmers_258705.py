"""산 모양 타일링"""

from submitkit.catalogue import X

MAX_SIZE = 15
MODULUS = 10_007


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    x.ints(n, 0, 1)


def solution(n: int, tops: list[int]) -> int:
    """Each downward triangle stays alone, or pairs with the one to its left, top or right."""
    # The ways so far, and those of them in which the last one pairs to its right.
    ways, to_the_right = 1, 0
    for top in tops:
        ways, to_the_right = (ways * (3 + top) - to_the_right) % MODULUS, ways
    return ways

"""아방가르드 타일링"""

from submitkit.catalogue import X

MAX_SIZE = 30

MODULUS = 1_000_000_007


def describe(x: X) -> None:
    x.size(1, 100_000)


def solution(n: int) -> int:
    """The tiles are the straight and the bent piece of three cells.

    A tiling ends in a block that no vertical line divides. There are 1, 2 and 5 such blocks of
    widths 1, 2 and 3, and then 2, 2 and 4 over and over. So ways[i] - ways[i - 3] has few terms.
    """
    ways = [1, 1, 3, 10, 23, 62]
    while len(ways) <= n:
        ways.append((ways[-1] + 2 * ways[-2] + 6 * ways[-3] + ways[-4] - ways[-6]) % MODULUS)
    return ways[n]

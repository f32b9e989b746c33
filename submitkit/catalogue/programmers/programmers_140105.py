"""쌍둥이 빌딩 숲"""

from submitkit.catalogue import X

MODULUS = 1_000_000_007


def describe(x: X) -> None:
    n = x.size(1, 100)
    x.int(1, n)


def solution(n: int, count: int) -> int:
    """Add the pairs from the tallest down. A new pair shows only if it goes in front of all."""
    ways = [1] + [0] * count  # by the number of pairs that show
    for placed in range(n):
        in_front = [0, *ways]
        ways = [(front + 2 * placed * behind) % MODULUS for front, behind in zip(in_front, ways)]
    return ways[count]

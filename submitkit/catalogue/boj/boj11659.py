"""구간 합 구하기 4"""

from itertools import accumulate

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    m = x.size(1, 100_000)
    x.line()
    numbers = x.ints(n, 1, 1000)
    for _ in x.rows(m):
        first = x.int(1, n)
        last = x.int(first, n)


def solution(stdin: str) -> str:
    """Prefix sums."""
    n, _, *rest = map(int, stdin.split())
    sums = [0, *accumulate(rest[:n])]
    ranges = zip(rest[n::2], rest[n + 1 :: 2])
    return "\n".join(str(sums[last] - sums[first - 1]) for first, last in ranges)

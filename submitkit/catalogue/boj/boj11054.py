"""가장 긴 바이토닉 부분 수열"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    count = x.size(1, 1000)
    x.line()
    values = x.ints(count, 1, 1000)
    x.build(a_mountain, a_valley, many_ties)


def a_mountain(rng: Random, text: str) -> list[object]:
    count = int(text.split()[0])
    values = rng.sample(range(1, 1001), count)
    peak = rng.randint(0, count)
    return [count, sorted(values[:peak]) + sorted(values[peak:], reverse=True)]


def a_valley(rng: Random, text: str) -> list[object]:
    count, *values = map(int, text.split())
    return [count, sorted(values[::2], reverse=True) + sorted(values[1::2])]


def many_ties(rng: Random, text: str) -> list[object]:
    count = int(text.split()[0])
    return [count, rng.choices(range(1, count // 3 + 3), k=count)]


def longest_rises(values: list[int]) -> list[int]:
    """Return the length of the longest rising subsequence that ends at each place."""
    lengths: list[int] = []
    for value in values:
        before = (length for other, length in zip(values, lengths) if other < value)
        lengths.append(1 + max(before, default=0))
    return lengths


def solution(stdin: str) -> str:
    """Join the longest rise from the left and the longest from the right at each peak."""
    _, *values = map(int, stdin.split())
    ups, downs = longest_rises(values), longest_rises(values[::-1])[::-1]
    return str(max(up + down - 1 for up, down in zip(ups, downs)))

"""최솟값과 최댓값"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    m = x.size(1, 100_000)
    for _ in x.rows(n):
        value = x.int(1, 10**9)
    for _ in x.rows(m):
        # The statement does not say that a range runs forwards, but solutions rely on it.
        start = x.int(1, n)
        end = x.int(start, n)
    x.build(ranges_of_every_scale, long_ranges_that_all_differ)


def ranges_of_every_scale(rng: Random, text: str) -> list[object]:
    n, m, *numbers = map(int, text.split())
    ranges = []
    for _ in range(m):
        length = rng.randint(1, max(1, n >> rng.randrange(n.bit_length())))
        start = rng.randint(1, n - length + 1)
        ranges.append((start, start + length - 1))
    return [(n, m), *numbers[:n], *ranges]


def long_ranges_that_all_differ(rng: Random, text: str) -> list[object]:
    """The values are sorted, so both ends of a range matter."""
    n, m, *numbers = map(int, text.split())
    ranges = [(1 + rng.randint(0, n // 10), n - rng.randint(0, n // 10)) for _ in range(m)]
    return [(n, m), *sorted(numbers[:n]), *ranges]


def solution(stdin: str) -> str:
    """Sparse tables."""
    n, _, *numbers = map(int, stdin.split())
    lows, highs, ends = [numbers[:n]], [numbers[:n]], numbers[n:]
    for level in range(n.bit_length() - 1):
        low, high, half = lows[-1], highs[-1], 1 << level
        lows.append([a if a < b else b for a, b in zip(low, low[half:])])
        highs.append([a if a > b else b for a, b in zip(high, high[half:])])
    answers = []
    for start, end in zip(ends[::2], ends[1::2]):
        level = (end - start + 1).bit_length() - 1
        low, high, a, b = lows[level], highs[level], start - 1, end - (1 << level)
        answers.append(f"{min(low[a], low[b])} {max(high[a], high[b])}")
    return "\n".join(answers)

"""부분합"""

from random import Random

from submitkit.catalogue import X

MOST = 10**8


def describe(x: X) -> None:
    n = x.size(10, 99_999)
    target = x.int(1, MOST)
    x.line()
    values = x.ints(n, 1, 10_000)
    x.build(the_sum_of_a_run, the_sum_of_all, one_more_than_all, a_peak_at_one_end)


def the_sum_of_a_run(rng: Random, text: str) -> list[object]:
    """The target is within one of the sum of some run."""
    n, _, *values = map(int, text.split())
    length = rng.randint(1, n)
    start = rng.randint(0, n - length)
    target = sum(values[start : start + length]) + rng.randint(-1, 1)
    return [(n, max(1, min(MOST, target))), values]


def the_sum_of_all(rng: Random, text: str) -> list[object]:
    """Only the whole sequence reaches the target."""
    values = light_values(rng, text)
    return [(len(values), sum(values)), values]


def one_more_than_all(rng: Random, text: str) -> list[object]:
    """The whole sequence just fails to reach the target."""
    values = light_values(rng, text)
    return [(len(values), sum(values) + 1), values]


def a_peak_at_one_end(rng: Random, text: str) -> list[object]:
    """The best run holds the first or the last value, and may hold nothing else."""
    *others, _ = light_values(rng, text)
    values = [10_000, *others]
    target = sum(values[: rng.randint(1, 3)])
    return [(len(values), target), rng.choice((values, values[::-1]))]


def light_values(rng: Random, text: str) -> list[int]:
    """Draw values whose sum is below the highest target."""
    n, highest = int(text.split(maxsplit=1)[0]), rng.choice((3, 1000))
    return [rng.randint(1, highest) for _ in range(n)]


def solution(stdin: str) -> str:
    """Two pointers."""
    _, target, *values = map(int, stdin.split())
    lengths = []
    start = total = 0
    for end, value in enumerate(values, 1):
        total += value
        while total >= target:
            lengths.append(end - start)
            total -= values[start]
            start += 1
    return str(min(lengths, default=0))

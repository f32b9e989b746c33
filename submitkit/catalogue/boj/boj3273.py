"""두 수의 합"""

from random import Random

from submitkit.catalogue import X

MAX_SIZE = 20
LIMIT = 1_000_000


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    x.line()
    values = x.ints(n, 1, LIMIT, distinct=True)
    x.line()
    target = x.int(1, 2 * LIMIT)
    x.build(many_pairs, the_sum_of_two_values, twice_one_value, all_paired_at_the_top)


def many_pairs(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    low = rng.choice([1, rng.randint(1, LIMIT - 2 * n)])
    values = rng.sample(range(low, low + 2 * n), n)
    return [n, values, rng.choice(values) + rng.choice(values)]


def the_sum_of_two_values(rng: Random, text: str) -> list[object]:
    n, *values, _ = map(int, text.split())
    return [n, values, sum(rng.sample(values, min(n, 2)))]


def twice_one_value(rng: Random, text: str) -> list[object]:
    """A value must not be paired with itself."""
    n, *values, _ = map(int, text.split())
    return [n, values, 2 * rng.choice(values)]


def all_paired_at_the_top(rng: Random, text: str) -> list[object]:
    n = int(text.split()[0])
    return [n, rng.sample(range(LIMIT - n + 1, LIMIT + 1), n), 2 * LIMIT - n + 1]


def solution(stdin: str) -> str:
    """Look up each value's larger partner in a set."""
    _, *values, target = map(int, stdin.split())
    present = set(values)
    return str(sum(2 * value < target and target - value in present for value in values))

"""두 용액"""

from random import Random

from submitkit.catalogue import X

MOST = 10**9


def describe(x: X) -> None:
    n = x.size(2, 100_000)
    x.line()
    values = x.ints(n, -MOST, MOST, distinct=True, where=lambda value: value != 0)
    x.build(close_to_zero, close_to_one_end, no_opposites, a_best_pair_of_one_sign)


def close_to_zero(rng: Random, text: str) -> list[object]:
    """Small values of both signs make many ties."""
    n = int(text.split(maxsplit=1)[0])
    return [n, rng.sample([*range(-2 * n, 0), *range(1, 2 * n + 1)], n)]


def close_to_one_end(rng: Random, text: str) -> list[object]:
    """Even the best sum is about two billion from zero."""
    n, sign = int(text.split(maxsplit=1)[0]), rng.choice((1, -1))
    return [n, [sign * (MOST - gap) for gap in rng.sample(range(n + 1), n)]]


def no_opposites(rng: Random, text: str) -> list[object]:
    """No sum is zero, so no search can stop early."""
    n = int(text.split(maxsplit=1)[0])
    return [n, [rng.choice((1, -1)) * size for size in rng.sample(range(1, MOST + 1), n)]]


def a_best_pair_of_one_sign(rng: Random, text: str) -> list[object]:
    """Two small values of one sign beat every pair of an acid and an alkali."""
    n, sign = int(text.split(maxsplit=1)[0]), rng.choice((1, -1))
    values = [sign * size for size in rng.sample(range(1, 10), 2)]
    values += [rng.choice((100, -100)) * size for size in rng.sample(range(1, 5 * n), n - 2)]
    rng.shuffle(values)
    return [n, values]


def accept(text: str, output: str, expected: str | None) -> bool:
    words, pair = text.split()[1:], output.split()
    if len(pair) != 2 or not all(word in words for word in pair):
        return False
    low, high = map(int, pair)
    return low < high and abs(low + high) == abs(sum(best_pair(text)))


def best_pair(text: str) -> tuple[int, int]:
    values = sorted(map(int, text.split()[1:]))
    low, high = 0, len(values) - 1
    pairs = []
    while low < high:
        pairs.append((values[low], values[high]))
        if values[low] + values[high] < 0:
            low += 1
        else:
            high -= 1
    return min(pairs, key=lambda pair: abs(sum(pair)))


def solution(stdin: str) -> str:
    """Two pointers on the sorted values."""
    return " ".join(map(str, best_pair(stdin)))

"""세 용액"""

from random import Random

from submitkit.catalogue import X

HIGHEST = 10**9


def describe(x: X) -> None:
    count = x.size(3, 5000)
    x.line()
    # Every liquid is an acid or an alkali, and neither has the value 0.
    values = x.ints(count, -HIGHEST, HIGHEST, distinct=True, where=lambda value: value != 0)
    x.build(close_values, no_sum_of_zero, one_best_triple, sums_that_pass_32_bits)


def close_values(rng: Random, text: str) -> list[object]:
    count = int(text.split()[0])
    return [count, rng.sample([*range(-2 * count, 0), *range(1, 2 * count)], count)]


def no_sum_of_zero(rng: Random, text: str) -> list[object]:
    """All values are odd, so no search can stop early."""
    count = int(text.split()[0])
    return [count, rng.sample(range(1 - HIGHEST, HIGHEST, 2), count)]


def one_best_triple(rng: Random, text: str) -> list[object]:
    """The other values are 100 above a multiple of 1,000, so only one sum is close to 0."""
    count = int(text.split()[0])
    values = rng.sample(range(100 - HIGHEST, HIGHEST, 1000), count - 3)
    a, b = (1000 * rng.randint(-400_000, 400_000) + rest for rest in (210, 250))
    values += [a, b, rng.randint(-3, 3) - a - b]
    rng.shuffle(values)
    return [count, values]


def sums_that_pass_32_bits(rng: Random, text: str) -> list[object]:
    count, sign = int(text.split()[0]), rng.choice([1, -1])
    return [count, [sign * one for one in rng.sample(range(750_000_000, HIGHEST + 1), count)]]


def best_triple(text: str) -> list[int]:
    values = sorted(map(int, text.split()[1:]))
    best, least = values[:3], abs(sum(values[:3]))
    for i, first in enumerate(values):
        low, high = i + 1, len(values) - 1
        while low < high and least:
            total = first + values[low] + values[high]
            if -least < total < least:
                best, least = [first, values[low], values[high]], abs(total)
            if total < 0:
                low += 1
            else:
                high -= 1
    return best


def accept(text: str, output: str, expected: str | None) -> bool:
    words = output.split()
    if len(words) != 3 or not set(words) <= set(text.split()[1:]):
        return False
    a, b, c = map(int, words)
    best = list(map(int, expected.split())) if expected else best_triple(text)
    return a < b < c and abs(a + b + c) == abs(sum(best))


def solution(stdin: str) -> str:
    """Sort, fix the lowest of the three, and close in on the others with two pointers."""
    return " ".join(map(str, best_triple(stdin)))

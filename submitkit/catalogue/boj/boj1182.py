"""부분수열의 합"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 20)
    target = x.int(-1_000_000, 1_000_000)
    x.line()
    numbers = x.ints(n, -100_000, 100_000)
    x.build(a_sum_that_occurs, small_numbers, a_target_of_zero, only_zeros)


def with_a_target(rng: Random, numbers: list[int]) -> list[object]:
    chosen = rng.sample(numbers, rng.randint(1, min(10, len(numbers))))
    return [(len(numbers), sum(chosen)), numbers]


def a_sum_that_occurs(rng: Random, text: str) -> list[object]:
    """The target is the sum of some of the numbers."""
    return with_a_target(rng, list(map(int, text.split()[2:])))


def small_numbers(rng: Random, text: str) -> list[object]:
    """Many subsets have the same sum."""
    return with_a_target(rng, [rng.randint(-4, 4) for _ in text.split()[2:]])


def a_target_of_zero(rng: Random, text: str) -> list[object]:
    """The empty subset has the right sum, but does not count."""
    n = int(text.split()[0])
    return [(n, 0), [rng.randint(-4, 4) for _ in range(n)]]


def only_zeros(rng: Random, text: str) -> list[object]:
    """Every subset but the empty one counts."""
    n = int(text.split()[0])
    return [(n, 0), [0] * n]


def solution(stdin: str) -> str:
    """List the sums of all subsets."""
    _, target, *numbers = map(int, stdin.split())
    sums = [0]
    for number in numbers:
        sums += [total + number for total in sums]
    return str(sums[1:].count(target))

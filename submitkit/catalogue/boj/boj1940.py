"""주몽"""

from random import Random

from submitkit.catalogue import X

HIGHEST = 100_000


def describe(x: X) -> None:
    n = x.size(1, 15_000)
    x.line()
    total = x.int(1, 10_000_000)
    x.line()
    # Each material is said to have a number of its own, so the numbers differ.
    numbers = x.ints(n, 1, HIGHEST, distinct=True)
    x.build(close_numbers, everything_pairs_up, twice_one_number)


def close_numbers(rng: Random, text: str) -> list[object]:
    """The numbers are dense, and the sum is one that several pairs may have."""
    n = int(text.split()[0])
    return [n, rng.randint(n, 3 * n), rng.sample(range(1, 2 * n + 1), n)]


def everything_pairs_up(rng: Random, text: str) -> list[object]:
    """The sum is above the highest number, and at most one material is left over."""
    n = int(text.split()[0])
    total = rng.randint(HIGHEST + 1, HIGHEST * 3 // 2)
    lower = rng.sample(range(total - HIGHEST, total // 2), (n + 1) // 2)
    return [n, total, rng.sample(lower + [total - number for number in lower], n)]


def twice_one_number(rng: Random, text: str) -> list[object]:
    """One material would give the sum if it could pair with itself."""
    n, _, *numbers = map(int, text.split())
    return [n, 2 * rng.choice(numbers), numbers]


def solution(stdin: str) -> str:
    """Look for the partner of each number below half of the sum."""
    _, total, *numbers = map(int, stdin.split())
    present = set(numbers)
    return str(sum(2 * number < total and total - number in present for number in numbers))

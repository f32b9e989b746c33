"""연속된 부분 수열의 합"""

from itertools import accumulate
from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    sequence = x.ints((5, 1_000_000), 1, 1000, order="rising")
    k = x.int(5, 1_000_000_000)
    x.build(the_sum_of_any_stretch, small_numbers, all_of_a_high_sequence, always=True)
    sums = set(accumulate(sequence, initial=0))
    assert any(total + k in sums for total in sums), (
        "some consecutive part of sequence must add up to k"
    )


def the_sum_of_any_stretch(rng: Random, sequence: list[int], k: int) -> tuple[list[int], int]:
    start, stop = sorted(rng.sample(range(len(sequence) + 1), 2))
    k = sum(sequence[start:stop])
    return sequence, k if k >= 5 else sum(sequence[:5])


def small_numbers(rng: Random, sequence: list[int], k: int) -> tuple[list[int], int]:
    """Several stretches have the same sum."""
    numbers = range(1, rng.randint(3, 9))
    return the_sum_of_any_stretch(rng, sorted(rng.choices(numbers, k=len(sequence))), k)


def all_of_a_high_sequence(rng: Random, sequence: list[int], k: int) -> tuple[list[int], int]:
    sequence = [max(990, number) for number in sequence]
    return sequence, sum(sequence)


def solution(sequence: list[int], k: int) -> list[int]:
    """A window grows on the right, and shrinks on the left while its sum is too high."""
    best = [0, len(sequence)]
    start = total = 0
    for end, number in enumerate(sequence):
        total += number
        while total > k:
            total -= sequence[start]
            start += 1
        if total == k and end - start < best[1] - best[0]:
            best = [start, end]
    return best

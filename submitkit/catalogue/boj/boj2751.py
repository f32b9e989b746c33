"""수 정렬하기 2"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 1_000_000)
    for _ in x.rows(n):
        number = x.int(-1_000_000, 1_000_000, distinct=True)
    x.build(bad_for_a_middle_pivot)


def bad_for_a_middle_pivot(rng: Random, text: str) -> list[int]:
    """A quicksort that takes the middle as its pivot finds the largest number there each time."""
    # A part of the full size is enough for that, and is much quicker to read back.
    numbers = sorted(map(int, text.split()[1:400_001]))
    n = len(numbers)
    for i in range(2, n):
        numbers[i], numbers[i // 2] = numbers[i // 2], numbers[i]
    return [n, *numbers]


def solution(stdin: str) -> str:
    """The built-in sort."""
    return "\n".join(map(str, sorted(map(int, stdin.split()[1:]))))

"""가장 긴 증가하는 부분 수열 5"""

from bisect import bisect_left
from itertools import pairwise
from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    n = x.size(1, 10**6)
    x.line()
    numbers = x.ints(n, -(10**9), 10**9)
    x.build(roughly_rising, a_lower_run_comes_late)


def roughly_rising(rng: Random, text: str) -> list[object]:
    """The answer is long, and has to pass over repeats and small drops."""
    n = int(text.split(maxsplit=1)[0])
    drops = rng.choices(range(4), k=n)
    return [n, [(index - n // 2) // 2 - drop for index, drop in enumerate(drops)]]


def a_lower_run_comes_late(rng: Random, text: str) -> list[object]:
    """The least ends of each length do not form a subsequence."""
    n, *numbers = map(int, text.split())
    numbers.sort()
    return [n, numbers[n // 3 :] + numbers[: n // 3]]


def lengths_by_end(numbers: list[int]) -> list[int]:
    """Return the length of the longest rising subsequence that ends at each number."""
    ends: list[int] = []
    lengths = []
    for number in numbers:
        shorter = bisect_left(ends, number)
        ends[shorter : shorter + 1] = [number]
        lengths.append(shorter + 1)
    return lengths


def accept(text: str, output: str, expected: str | None) -> bool:
    _, *numbers = map(int, text.split())
    try:
        length, *chosen = map(int, output.split())
    except ValueError:
        return False
    longest = int(expected.split(maxsplit=1)[0]) if expected else max(lengths_by_end(numbers))
    rest = iter(numbers)
    return (
        length == len(chosen) == longest
        and all(a < b for a, b in pairwise(chosen))
        and all(number in rest for number in chosen)
    )


def solution(stdin: str) -> str:
    """Binary search for each length, and then a walk back."""
    _, *numbers = map(int, stdin.split())
    lengths = lengths_by_end(numbers)
    wanted, chosen = max(lengths), []
    for number, length in zip(reversed(numbers), reversed(lengths)):
        if length == wanted:
            chosen.append(number)
            wanted -= 1
    return f"{len(chosen)}\n" + " ".join(map(str, reversed(chosen)))

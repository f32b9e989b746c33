"""연속합"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 100_000)
    x.line()
    values = x.ints(n, -1000, 1000)
    x.build(only_negatives, small_values)


def only_negatives(rng: Random, text: str) -> list[object]:
    """Taking nothing would beat every choice that is allowed."""
    n = int(text.split(maxsplit=1)[0])
    return [n, [rng.randint(-1000, -1) for _ in range(n)]]


def small_values(rng: Random, text: str) -> list[object]:
    """The running sum is often exactly zero."""
    n = int(text.split(maxsplit=1)[0])
    return [n, [rng.randint(-3, 3) for _ in range(n)]]


def solution(stdin: str) -> str:
    """Kadane's algorithm."""
    _, first, *others = map(int, stdin.split())
    best = ending_here = first
    for value in others:
        ending_here = max(value, ending_here + value)
        best = max(best, ending_here)
    return str(best)

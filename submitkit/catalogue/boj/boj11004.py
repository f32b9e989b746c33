"""K번째 수"""

from random import Random

from submitkit.catalogue import X

UNNOTICED = "WA"


def describe(x: X) -> None:
    n = x.size(1, 5_000_000)
    k = x.int(1, n)
    x.line()
    numbers = x.ints(n, -(10**9), 10**9)
    x.build(rising_and_then_falling)


def rising_and_then_falling(rng: Random, text: str) -> list[object]:
    """The first, the middle and the last number are all poor pivots."""
    n = int(text.split(maxsplit=1)[0])
    return [(n, (n + 1) // 2), [*range(0, n, 2), *reversed(range(1, n, 2))]]


def solution(stdin: str) -> str:
    """Quickselect, whose pivot has the wanted rank within a sample."""
    _, k, *numbers = map(int, stdin.split())
    rank, rng = k - 1, Random(0)
    while True:
        pivot = sorted(rng.choices(numbers, k=100))[100 * rank // len(numbers)]
        lower = [number for number in numbers if number < pivot]
        if rank < len(lower):
            numbers = lower
            continue
        higher = [number for number in numbers if number > pivot]
        rank -= len(numbers) - len(higher)
        if rank < 0:
            return str(pivot)
        numbers = higher

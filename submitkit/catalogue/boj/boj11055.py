"""가장 큰 증가하는 부분 수열"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    count = x.size(1, 1000)
    x.line()
    values = x.ints(count, 1, 1000)
    x.build(a_rough_climb)


def a_rough_climb(rng: Random, text: str) -> list[object]:
    """The values mostly rise, with ties and small steps back."""
    count = int(text.split()[0])
    return [count, [min(1000, i + rng.randint(1, 5)) for i in range(count)]]


def solution(stdin: str) -> str:
    """Dynamic programming over the last value taken."""
    _, *values = map(int, stdin.split())
    best = [0] * (max(values) + 1)
    for value in values:
        best[value] = max(best[:value]) + value
    return str(max(best))

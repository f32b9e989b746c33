"""수 묶기"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 49)
    for _ in x.rows(n):
        value = x.int(-1000, 1000)
    x.build(values_near_zero)


def values_near_zero(rng: Random, text: str) -> list[object]:
    """Zeros and ones are common, and each needs a rule of its own."""
    n = int(text.split()[0])
    return [n, *(rng.choice((0, 1, rng.randint(-4, 4), rng.randint(-4, 4))) for _ in range(n))]


def solution(stdin: str) -> str:
    """Greedily pair the values that are farthest from zero, on each side of one."""
    _, *values = map(int, stdin.split())
    low = sorted(value for value in values if value < 1)
    high = sorted((value for value in values if value > 1), reverse=True)
    return str(paired(low) + values.count(1) + paired(high))


def paired(values: list[int]) -> int:
    """Add up the products of neighbours. A value that is left over counts as itself."""
    return sum(a * b for a, b in zip(values[::2], [*values[1::2], 1]))

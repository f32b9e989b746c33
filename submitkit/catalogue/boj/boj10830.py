"""행렬 제곱"""

from random import Random

from submitkit.catalogue import X

MODULUS = 1000


def describe(x: X) -> None:
    n = x.size(2, 5)
    power = x.size(1, 10**11)
    matrix = x.grid(n, n, range(1001))
    x.build(entries_at_the_modulus, an_odd_power)


def entries_at_the_modulus(rng: Random, text: str) -> list[object]:
    """Some entries are 1000, which must be reduced even if nothing is multiplied."""
    n, power = map(int, text.split()[:2])
    matrix = [rng.choices((1000, 1000, 999, 1, 0), k=n) for _ in range(n)]
    return [(n, rng.choice((1, power))), *matrix]


def an_odd_power(rng: Random, text: str) -> list[object]:
    """Each halving leaves an odd power, which takes the most multiplications."""
    n, power, *_ = map(int, text.split())
    return [(n, max(1, 2 ** (power.bit_length() - 1) - 1)), *text.splitlines()[1:]]


def solution(stdin: str) -> str:
    """Exponentiation by squaring."""
    (n, power), *matrix = (list(map(int, line.split())) for line in stdin.strip().splitlines())
    result = [[int(row == column) for column in range(n)] for row in range(n)]
    while power:
        if power % 2:
            result = times(result, matrix)
        matrix = times(matrix, matrix)
        power //= 2
    return "\n".join(" ".join(map(str, row)) for row in result)


def times(left: list[list[int]], right: list[list[int]]) -> list[list[int]]:
    return [
        [sum(a * b for a, b in zip(row, column)) % MODULUS for column in zip(*right)]
        for row in left
    ]

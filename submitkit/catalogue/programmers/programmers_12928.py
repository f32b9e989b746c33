"""약수의 합"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.int(0, 3000)


def solution(n: int) -> int:
    """Only divisors from 1 to n count, so 0 has none."""
    return sum(divisor for divisor in range(1, n + 1) if n % divisor == 0)

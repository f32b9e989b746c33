"""조건 문자열"""

from random import Random

from submitkit.catalogue import X


def describe(x: X) -> None:
    ineq = x.pick("<", ">")
    eq = x.pick("=", "!")
    n = x.int(1, 100)
    m = x.int(1, 100)
    x.build(equal_numbers)


def equal_numbers(rng: Random, ineq: str, eq: str, n: int, m: int) -> tuple[str, str, int, int]:
    """Only the second sign decides."""
    return ineq, eq, n, n


def solution(ineq: str, eq: str, n: int, m: int) -> int:
    if n == m:
        return int(eq == "=")
    return int(ineq == ("<" if n < m else ">"))

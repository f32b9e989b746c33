"""수박수박수박수박수박수?"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    x.size(1, 10_000)


def solution(n: int) -> str:
    return ("수박" * n)[:n]

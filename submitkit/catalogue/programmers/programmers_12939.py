"""최댓값과 최솟값"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    with x.string(" "):
        x.ints((2, 1000), -10_000, 10_000)  # The statement gives no bounds.


def solution(s: str) -> str:
    numbers = [int(word) for word in s.split()]
    return f"{min(numbers)} {max(numbers)}"

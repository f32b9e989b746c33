"""이친수"""

from submitkit.catalogue import X


def describe(x: X) -> None:
    n = x.size(1, 90)


def solution(stdin: str) -> str:
    """Count the numbers by their last digit."""
    ending_in_zero, ending_in_one = 0, 1
    for _ in range(int(stdin) - 1):
        ending_in_zero, ending_in_one = ending_in_zero + ending_in_one, ending_in_zero
    return str(ending_in_zero + ending_in_one)

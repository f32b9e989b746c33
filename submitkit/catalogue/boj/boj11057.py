"""오르막 수"""

from itertools import accumulate

from submitkit.catalogue import X

MAX_SIZE = 100
MODULUS = 10_007


def describe(x: X) -> None:
    length = x.size(1, 1000)


def solution(stdin: str) -> str:
    """Dynamic programming on the last digit."""
    ending_in = [1] * 10
    for _ in range(int(stdin) - 1):
        ending_in = list(accumulate(ending_in))
    return str(sum(ending_in) % MODULUS)

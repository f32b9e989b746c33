"""쉬운 계단 수"""

from submitkit.catalogue import X

MAX_SIZE = 100
MODULUS = 10**9


def describe(x: X) -> None:
    length = x.size(1, 100)


def solution(stdin: str) -> str:
    """Dynamic programming on the last digit."""
    ending_in = [0] + [1] * 9
    for _ in range(int(stdin) - 1):
        padded = [0, *ending_in, 0]
        ending_in = [below + above for below, above in zip(padded, padded[2:])]
    return str(sum(ending_in) % MODULUS)

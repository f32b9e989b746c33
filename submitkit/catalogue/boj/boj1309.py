"""동물원"""

from submitkit.catalogue import X

MAX_SIZE = 100
MODULUS = 9901


def describe(x: X) -> None:
    n = x.size(1, 100_000)


def solution(stdin: str) -> str:
    """Dynamic programming on whether the last row holds a lion."""
    empty, taken = 1, 0
    for _ in range(int(stdin)):
        empty, taken = (empty + taken) % MODULUS, (2 * empty + taken) % MODULUS
    return str((empty + taken) % MODULUS)

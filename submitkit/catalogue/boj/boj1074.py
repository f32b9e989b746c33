"""Z"""

from submitkit.catalogue import X

MAX_SIZE = 15


def describe(x: X) -> None:
    n = x.size(1, 15)
    row = x.int(0, 2**n - 1)
    column = x.int(0, 2**n - 1)


def solution(stdin: str) -> str:
    """Each pair of bits of the row and the column names a quarter."""
    n, row, column = map(int, stdin.split())
    order = 0
    for bit in reversed(range(n)):
        order = 4 * order + 2 * (row >> bit & 1) + (column >> bit & 1)
    return str(order)

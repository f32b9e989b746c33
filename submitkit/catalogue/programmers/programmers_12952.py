"""N-Queen"""

from submitkit.catalogue import X

MAX_SIZE = 9


def describe(x: X) -> None:
    x.size(1, 12)


def solution(n: int) -> int:
    """Fill the rows in turn. Three sets of bits mark the squares of a row that are attacked."""
    whole_row = (1 << n) - 1

    def ways(columns: int, leftward: int, rightward: int) -> int:
        if columns == whole_row:
            return 1
        total = 0
        free = whole_row & ~(columns | leftward | rightward)
        while free:
            queen = free & -free  # This is the lowest bit.
            free -= queen
            total += ways(columns | queen, (leftward | queen) << 1, (rightward | queen) >> 1)
        return total

    return ways(0, 0, 0)

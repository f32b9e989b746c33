"""BOJ 1640: flip rows and columns until each holds an even number of ones.

URL: https://www.acmicpc.net/problem/1640
Time limit: 2 s
Memory limit: 128 MB

A row is one integer. Its count of bits tells whether the row is odd, and the XOR of all
rows has a bit for each odd column. Nothing else about the board matters.

Every column flip toggles the parity of every row. So once the parity of the number of
column flips is fixed, the wrong rows are known: the odd ones, or else the even ones.
Columns are alike, so four pairs of parities cover every plan. O(NM) time.
"""

import sys

BYTE_ORDER_MARK = b"\xef\xbb\xbf"
IMPOSSIBLE = 10**18
bit_count = getattr(int, "bit_count", lambda mask: bin(mask).count("1"))  # before Python 3.10


def flips(lines: int, length: int, odd: int, own: int, crossing: int) -> int:
    """Fewest flips of these lines, given the parities of their own and the crossing flips."""
    wrong = lines - odd if crossing else odd
    if length % 2:  # a flip toggles the line's parity, so exactly the wrong ones are flipped
        return wrong if wrong % 2 == own else IMPOSSIBLE
    return IMPOSSIBLE if wrong else own  # a flip mends nothing, but one may make the parity


def read_board() -> "tuple[list[int], int]":
    lines = filter(None, map(bytes.strip, sys.stdin.buffer))
    n, m = map(int, next(lines, b"").lstrip(BYTE_ORDER_MARK).split())
    rows = [int(line, 2) if len(line) == m and line.isdigit() else -1 for line in lines]
    if len(rows) != n or min(rows) < 0:
        raise ValueError
    return rows, m


def main() -> None:
    try:
        rows, m = read_board()
    except ValueError:
        sys.exit("input: expected N and M, then N rows of M digits, each 0 or 1")
    n, odd_rows, columns = len(rows), 0, 0
    for row in rows:
        odd_rows += bit_count(row) % 2
        columns ^= row
    best = min(
        flips(n, m, odd_rows, a, b) + flips(m, n, bit_count(columns), b, a)
        for a in (0, 1)
        for b in (0, 1)
    )
    print(best if best < IMPOSSIBLE else -1)


if __name__ == "__main__":
    main()

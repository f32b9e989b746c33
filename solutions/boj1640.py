"""BOJ 1640: flip rows and columns until each holds an even number of ones.

URL: https://www.acmicpc.net/problem/1640
Time limit: 2 s
Memory limit: 128 MB

Every column flip toggles the parity of every row. So once the parity of the number
of column flips is fixed, the wrong rows are known: the odd ones, or else the even
ones. A row of odd length is mended by flipping it and in no other way; a row of even
length cannot be mended, but may be flipped to make the count's parity. Columns are
alike, so four pairs of parities cover every plan. O(NM) time, one read of the input.
"""

import sys
from io import BytesIO
from zlib import adler32


def flips(lines: int, length: int, odd: int, own: int, crossing: int) -> float:
    """Fewest flips of `lines` lines, given the parities of their and the crossing flips."""
    wrong = lines - odd if crossing else odd
    if length % 2:
        return wrong if wrong % 2 == own else float("inf")
    return float("inf") if wrong else own


def main() -> None:
    text = sys.stdin.buffer.read().lstrip(b"\xef\xbb\xbf")
    rows = filter(None, map(bytes.strip, BytesIO(text)))  # one at a time: no second copy
    sides = next(rows, b"").split()
    if len(sides) != 2 or not all(side.isdigit() and len(side) < 8 for side in sides):
        sys.exit("input: expected N and M, then N rows")
    n, m = map(int, sides)
    # A row's bytes are its bitmask: b"0" and b"1" differ in the lowest bit alone.
    from_bytes = int.from_bytes
    cells, all_ones = from_bytes(b"\1" * m, "little"), from_bytes(b"1" * m, "little")
    byte_sum = adler32 if m < 1300 else sum  # Adler-32 ends in the sum, below 65521
    columns = r = count = 0
    for count, row in enumerate(rows, 1):
        mask = from_bytes(row, "little")
        if len(row) != m or mask | cells != all_ones:
            sys.exit(f"input: row {count} is not {m} digits, each 0 or 1")
        columns ^= mask
        r += byte_sum(row, 0) & 1
    if count != n or not n:
        sys.exit(f"input: expected {n or 'some'} rows, found {count}")
    c = bin(columns & cells).count("1")
    best = min(flips(n, m, r, a, b) + flips(m, n, c, b, a) for a in (0, 1) for b in (0, 1))
    print(best if best <= n + m else -1)


if __name__ == "__main__":
    main()

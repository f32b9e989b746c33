"""Programmers 131703: flip rows and columns to turn one board into another.

URL: https://school.programmers.co.kr/learn/courses/30/lessons/131703

A row is one integer, and beginning XOR target is the mask of the coins that must change.
A coin changes exactly when one of its row and its column is flipped. Leave the first row
alone: then its mask is the set of columns to flip, and every other row must have that
mask, or the complement if the row is flipped too. The only other plan flips just what
this one leaves, so k moves compete with n + m - k. O(nm) time.
"""

from __future__ import annotations

import sys

pack = int.from_bytes  # a list of coins as one integer, with a set bit for each 1
bit_count = getattr(int, "bit_count", lambda mask: bin(mask).count("1"))  # before Python 3.10


def solution(beginning: list[list[int]], target: list[list[int]]) -> int:
    n, m = len(beginning), len(beginning[0])
    changes = [pack(old, "big") ^ pack(new, "big") for old, new in zip(beginning, target)]
    columns = changes[0]
    flipped_rows = changes.count(columns ^ pack([1] * m, "big"))
    if changes.count(columns) + flipped_rows < n:
        return -1
    moves = bit_count(columns) + flipped_rows
    return min(moves, n + m - moves)


def main() -> None:
    import json

    try:
        lines = sys.stdin.buffer.read().splitlines()
        beginning, target = (json.loads(line) for line in lines if line.strip())
        rows = beginning + target
        (width,) = set(map(len, rows))
        coins = {repr(coin) for row in rows for coin in row}
        if len(beginning) != len(target) or not width or coins - {"0", "1"}:
            raise ValueError
    except (ValueError, TypeError, RecursionError):
        sys.exit("input: expected two JSON lines, boards of 0 and 1 with the same shape")
    print(solution(beginning, target))


if __name__ == "__main__":
    main()

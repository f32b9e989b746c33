"""Programmers 131703: flip rows and columns to turn one board into another.

URL: https://school.programmers.co.kr/learn/courses/30/lessons/131703

A coin must change exactly when one of its row and its column is flipped. Leave the
first row alone: then the first row of the difference (beginning XOR target) is the
mask of the columns to flip, and every row must be that mask, or its complement if the
row is flipped too. The only other plan flips just what this one leaves, so k moves
compete with n + m - k. O(nm) time and memory.

A mask has a byte for each coin and the rows lie end to end, so that packing, XOR and
comparison all run in C.
"""

from __future__ import annotations

import sys

COMPLEMENT = bytes.maketrans(b"\0\1", b"\1\0")
from_bytes = int.from_bytes


def solution(beginning: list[list[int]], target: list[list[int]]) -> int:
    n, m = len(beginning), len(beginning[0])
    before: list[int] = []
    after: list[int] = []
    for row in beginning:
        before += row
    for row in target:
        after += row
    mask = from_bytes(bytearray(before), "big") ^ from_bytes(bytearray(after), "big")
    difference = mask.to_bytes(n * m, "big")
    kept = difference[:m]
    flipped = kept.translate(COMPLEMENT)
    starts = difference[::m]  # a row's first coin tells which of the two it has to be
    row_from = (flipped, kept) if kept[0] else (kept, flipped)
    if difference != b"".join([row_from[coin] for coin in starts]):
        return -1
    moves = kept.count(1) + starts.count(flipped[0])
    return moves if 2 * moves < n + m else n + m - moves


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

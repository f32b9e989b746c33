"""행렬과 연산"""

from collections import deque
from random import Random

from submitkit.catalogue import X

EFFICIENCY_TEST = True

Matrix = list[list[int]]


def describe(x: X) -> None:
    height = x.size(2, 50_000, length_of=1)
    width = x.size(2, 100_000 // height, width_of=1)
    x.grid(height, width, range(1, 1_000_001))
    for _ in x.rows((1, 100_000)):
        x.pick("ShiftRow", "Rotate")
    x.build(two_rows, a_square)


def reshaped(rc: Matrix, height: int) -> Matrix:
    cells = [cell for row in rc for cell in row]
    width = len(cells) // height
    return [cells[r * width : (r + 1) * width] for r in range(height)]


def two_rows(rng: Random, rc: Matrix, operations: list[str]) -> tuple[Matrix, list[str]]:
    return reshaped(rc, 2), operations


def a_square(rng: Random, rc: Matrix, operations: list[str]) -> tuple[Matrix, list[str]]:
    return reshaped(rc, int((len(rc) * len(rc[0])) ** 0.5)), operations


def solution(rc: Matrix, operations: list[str]) -> Matrix:
    """Keep the two outer columns and the middle of each row in deques, so that only ends move."""
    left, right = deque(row[0] for row in rc), deque(row[-1] for row in rc)
    middles = deque(deque(row[1:-1]) for row in rc)
    for operation in operations:
        if operation == "ShiftRow":
            left.rotate()
            middles.rotate()
            right.rotate()
        else:
            middles[0].appendleft(left.popleft())
            right.appendleft(middles[0].pop())
            middles[-1].append(right.pop())
            left.append(middles[-1].popleft())
    return [[first, *middle, last] for first, middle, last in zip(left, middles, right)]
